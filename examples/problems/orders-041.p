% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5, orders_6, orders_9, orders_11]).
include('axioms/relations.ax', [within_transitive, compose_associates, compose_left, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(A,lower(A)) & leq(core(lower(A)),hull(B)) & leq(hull(B),sup(A,C))) =>
    leq(hull(upper(hull(hull(core(A))))),hull(sup(upper(hull(sup(A,sup(C,A)))),A))))).
