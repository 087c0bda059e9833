% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_10, lattices_11]).
include('axioms/sets.ax', [subset, union]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(join(B,C),meet(C,B))) =>
    below(meet(meet(meet(A,C),meet(meet(B,D),A)),meet(meet(D,B),meet(A,D))),join(meet(meet(meet(meet(meet(join(D,C),C),B),A),meet(A,C)),meet(meet(B,C),D)),B)))).
