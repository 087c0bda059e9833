% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_6, orders_9]).
include('axioms/relations.ax', [within_reflexive, within_transitive, compose_right]).
include('axioms/lattices.ax', [meet_commutes, join_absorbs]).
fof(goal, conjecture, ![A]: leq(lower(A),upper(lower(lower(A))))).
