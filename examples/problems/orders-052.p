% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5, orders_6, orders_7]).
include('axioms/sets.ax', [subset, extensionality, inter, minus]).
include('axioms/relations.ax', [within_transitive, both, compose_associates, converse_compose]).
fof(goal, conjecture, ![A]: leq(lower(A),lower(hull(A)))).
