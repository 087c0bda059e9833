% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_6, orders_8, orders_10]).
include('axioms/lattices.ax', [meet_commutes, join_associates]).
fof(goal, conjecture, ![A,B]: leq(upper(sup(A,B)),sup(upper(sup(upper(lower(A)),B)),A))).
