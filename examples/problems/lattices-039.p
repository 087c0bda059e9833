% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_6, lattices_7]).
include('axioms/sets.ax', [subset, inter, minus]).
fof(goal, conjecture, ![A,B,C,D]: below(meet(meet(meet(A,B),C),D),meet(meet(B,D),A))).
