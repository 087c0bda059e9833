% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_6, orders_8, orders_11]).
include('axioms/sets.ax', [extensionality, union, empty]).
include('axioms/relations.ax', [within_transitive, both, compose_right, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C]: leq(sup(sup(A,hull(B)),hull(B)),sup(sup(A,hull(hull(sup(C,B)))),hull(B)))).
