% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_6, orders_9, orders_10]).
include('axioms/relations.ax', [compose_associates, compose_left, converse_monotone]).
include('axioms/sets.ax', [subset, union, minus, empty]).
fof(goal, conjecture,
    ![A,B]: ((leq(A,hull(A)) & leq(hull(A),hull(B))) =>
    leq(lower(core(lower(core(A)))),lower(lower(hull(upper(lower(core(core(hull(B))))))))))).
