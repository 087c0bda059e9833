% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_8, lattices_9, lattices_10, lattices_11]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(B,C)) & below(join(A,C),join(B,D))) =>
    below(join(meet(join(C,D),D),meet(A,D)),join(meet(join(D,join(B,D)),D),meet(D,join(B,C)))))).
