% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_9]).
include('axioms/orders.ax', [antisymmetric, transitive, closure, interior]).
include('axioms/sets.ax', [union, powerset]).
fof(goal, conjecture, ![A,B,C]: below(join(meet(A,A),B),meet(join(A,B),join(join(A,B),C)))).
