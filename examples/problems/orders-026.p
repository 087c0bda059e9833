% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_6, orders_7, orders_12]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
include('axioms/sets.ax', [extensionality, empty]).
fof(goal, conjecture, ![A,B]: leq(lower(A),sup(lower(A),B))).
