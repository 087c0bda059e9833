% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_9, orders_12]).
include('axioms/lattices.ax', [meet_commutes, join_associates]).
fof(goal, conjecture, ![A]: leq(upper(A),upper(lower(upper(A))))).
