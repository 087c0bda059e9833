% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9, orders_10]).
include('axioms/relations.ax', [both, compose_left, compose_right, converse_twice]).
include('axioms/lattices.ax', [meet_commutes, meet_absorbs, below]).
fof(goal, conjecture, ![A,B]: leq(hull(upper(A)),sup(hull(hull(upper(A))),B))).
