% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_3, orders_9, orders_12]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
include('axioms/relations.ax', [within_reflexive, both, converse_monotone, modular]).
fof(goal, conjecture, ![A]: leq(sup(A,hull(A)),sup(hull(sup(A,A)),A))).
