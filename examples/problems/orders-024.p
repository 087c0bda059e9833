% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_6, orders_12]).
include('axioms/relations.ax', [within_transitive, compose_associates, converse_compose, converse_monotone]).
fof(goal, conjecture,
    ![A,B]: ((leq(hull(A),core(A)) & leq(A,upper(B))) =>
    leq(upper(lower(upper(core(A)))),upper(core(core(upper(lower(hull(hull(upper(B))))))))))).
