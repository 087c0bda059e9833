% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_10, orders_11, orders_12]).
include('axioms/relations.ax', [both, compose_associates, compose_right]).
fof(goal, conjecture,
    ![A,B]: ((leq(hull(A),upper(B)) & leq(B,lower(A))) =>
    leq(core(sup(hull(A),hull(sup(A,B)))),upper(lower(upper(lower(core(hull(sup(sup(B,A),upper(hull(lower(A))))))))))))).
