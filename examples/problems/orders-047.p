% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_2, orders_5, orders_6, orders_8]).
include('axioms/relations.ax', [converse_twice, converse_monotone]).
include('axioms/sets.ax', [extensionality, union, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(upper(A),core(B)) & leq(A,upper(A))) =>
    leq(lower(lower(sup(hull(A),upper(A)))),lower(lower(sup(sup(hull(sup(upper(upper(lower(A))),B)),C),A)))))).
