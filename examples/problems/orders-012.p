% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_4, orders_6, orders_7]).
include('axioms/relations.ax', [both, compose_associates]).
fof(goal, conjecture,
    ![A,B,C,D]: ((leq(core(A),lower(B)) & leq(B,upper(C))) =>
    leq(sup(sup(D,A),hull(core(A))),hull(sup(A,sup(sup(D,A),hull(lower(upper(C))))))))).
