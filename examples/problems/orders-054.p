% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_9]).
include('axioms/sets.ax', [union, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((leq(A,hull(B)) & leq(hull(B),sup(C,A)) & leq(lower(C),hull(D))) =>
    leq(lower(upper(upper(hull(sup(A,C))))),hull(sup(upper(hull(sup(C,upper(sup(hull(D),lower(A)))))),D))))).
