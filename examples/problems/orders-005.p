% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_8]).
include('axioms/relations.ax', [both, compose_right]).
include('axioms/sets.ax', [inter, minus, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(A,hull(A)) & leq(hull(A),core(B))) =>
    leq(hull(lower(upper(lower(sup(C,A))))),sup(hull(lower(upper(lower(hull(sup(B,C)))))),A)))).
