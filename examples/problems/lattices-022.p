% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_8, lattices_11]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: ((below(join(A,A),meet(A,B)) & below(A,meet(A,C))) =>
    below(meet(meet(B,join(join(A,A),meet(C,A))),meet(B,meet(B,A))),meet(meet(B,join(meet(A,join(C,B)),C)),join(meet(B,A),A))))).
