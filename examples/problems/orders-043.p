% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3]).
include('axioms/relations.ax', [compose_associates, modular]).
fof(goal, conjecture, ![A]: leq(hull(A),sup(hull(A),A))).
