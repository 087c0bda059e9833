% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_2, orders_4]).
include('axioms/lattices.ax', [meet_associates, join_absorbs, below]).
fof(goal, conjecture, ![A]: leq(hull(A),hull(hull(A)))).
