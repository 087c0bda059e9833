% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_6, lattices_8]).
include('axioms/orders.ax', [antisymmetric, supremum]).
fof(goal, conjecture, ![A,B,C]: below(meet(meet(A,B),C),meet(B,meet(A,C)))).
