% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_5, lattices_6, lattices_9]).
include('axioms/sets.ax', [subset, minus]).
include('axioms/orders.ax', [transitive, adjoint]).
fof(goal, conjecture, ![A,B]: below(join(A,meet(B,A)),join(A,B))).
