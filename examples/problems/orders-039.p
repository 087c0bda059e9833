% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_6, orders_7, orders_11]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, join_associates, below]).
fof(goal, conjecture, ![A]: leq(upper(hull(A)),sup(upper(lower(upper(hull(A)))),A))).
