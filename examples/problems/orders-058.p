% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_8, orders_11]).
include('axioms/sets.ax', [subset, powerset]).
include('axioms/groups.ax', [left_inverse, commutator]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(A,core(B)) & leq(hull(B),lower(A))) =>
    leq(sup(lower(C),sup(lower(A),hull(A))),sup(lower(hull(C)),hull(sup(lower(A),upper(lower(lower(A))))))))).
