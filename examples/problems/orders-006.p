% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_9, orders_11]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_absorbs]).
fof(goal, conjecture, ![A,B]: leq(sup(A,B),sup(B,A))).
