% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_12]).
include('axioms/sets.ax', [union, inter, minus]).
fof(goal, conjecture, ![A,B]: leq(lower(lower(A)),hull(lower(lower(sup(A,B)))))).
