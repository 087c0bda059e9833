% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_4, orders_6, orders_12]).
include('axioms/relations.ax', [compose_associates, compose_left, compose_right, converse_twice]).
fof(goal, conjecture, ![A]: leq(core(core(A)),hull(core(A)))).
