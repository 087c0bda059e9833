% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_6]).
include('axioms/groups.ax', [left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: ((leq(A,core(A)) & leq(B,hull(C))) =>
    leq(upper(sup(lower(B),sup(A,D))),upper(upper(lower(sup(sup(D,core(A)),lower(hull(C))))))))).
