% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3, lattices_5, lattices_12]).
include('axioms/sets.ax', [subset, extensionality, union, empty]).
fof(goal, conjecture,
    ![A,B]: below(join(meet(meet(A,A),A),B),meet(join(meet(A,A),join(A,B)),join(join(A,A),B)))).
