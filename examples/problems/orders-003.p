% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_5]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
include('axioms/sets.ax', [subset, extensionality, inter, minus]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(sup(A,B),core(B)) & leq(hull(core(B)),core(A))) =>
    leq(upper(lower(hull(sup(A,B)))),upper(upper(sup(lower(lower(A)),lower(C))))))).
