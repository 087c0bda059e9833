% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_5, lattices_6, lattices_12]).
include('axioms/groups.ax', [associative, left_unit, conjugate]).
include('axioms/relations.ax', [converse_compose, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,B)) & below(C,meet(A,D)) & below(join(D,A),meet(B,D))) =>
    below(meet(meet(meet(meet(C,C),meet(A,C)),meet(C,D)),join(A,meet(A,A))),meet(join(meet(meet(C,A),meet(C,meet(A,meet(D,D)))),D),join(meet(B,D),meet(B,B)))))).
