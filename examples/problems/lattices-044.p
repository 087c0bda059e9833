% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_6, lattices_7, lattices_11]).
include('axioms/sets.ax', [subset, extensionality, union, inter]).
fof(goal, conjecture, ![A,B,C]: below(meet(meet(A,B),C),meet(A,join(C,B)))).
