% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_7, lattices_8]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
include('axioms/sets.ax', [inter, minus]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(B,C)) & below(B,join(B,B)) & below(D,join(C,B))) =>
    below(meet(meet(meet(C,A),A),meet(join(A,B),meet(D,A))),meet(C,meet(A,meet(meet(meet(A,A),join(C,B)),join(join(B,join(B,C)),B))))))).
