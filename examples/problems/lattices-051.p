% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_9, lattices_11, lattices_12]).
include('axioms/sets.ax', [extensionality, inter]).
fof(goal, conjecture, ![A,B,C]: below(meet(A,join(A,B)),meet(A,join(join(A,B),C)))).
