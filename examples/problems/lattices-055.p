% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_9, lattices_10, lattices_11]).
include('axioms/groups.ax', [left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(join(A,B),join(A,C)) =>
    below(join(B,join(join(A,B),D)),join(join(A,join(join(C,D),C)),B)))).
