% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_9, lattices_10]).
include('axioms/sets.ax', [union, inter, minus, powerset]).
fof(goal, conjecture,
    ![A,B]: (below(A,join(B,B)) =>
    below(join(A,join(B,meet(A,A))),join(join(meet(join(B,B),A),A),B)))).
