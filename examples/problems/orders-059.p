% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_6, orders_11]).
include('axioms/relations.ax', [compose_left, compose_right, converse_monotone]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
fof(goal, conjecture, ![A]: leq(core(A),hull(core(A)))).
