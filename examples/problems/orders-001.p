% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_3, orders_11]).
include('axioms/relations.ax', [compose_right, converse_twice, converse_compose, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C]: leq(sup(A,upper(core(core(A)))),sup(B,sup(A,upper(upper(sup(lower(core(A)),C))))))).
