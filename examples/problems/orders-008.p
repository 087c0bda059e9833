% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_4, orders_5, orders_7]).
include('axioms/sets.ax', [inter, empty]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
fof(goal, conjecture, ![A,B]: leq(lower(sup(A,B)),sup(lower(B),lower(A)))).
