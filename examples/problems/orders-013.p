% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_7]).
include('axioms/sets.ax', [extensionality, minus]).
fof(goal, conjecture,
    ![A,B]: ((leq(A,upper(A)) & leq(B,hull(B))) =>
    leq(core(sup(sup(A,lower(sup(A,B))),B)),core(sup(upper(lower(B)),hull(sup(sup(A,lower(hull(B))),A))))))).
