% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9]).
include('axioms/sets.ax', [subset, union, inter, minus]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B]: ((leq(A,core(B)) & leq(A,upper(B))) =>
    leq(hull(hull(sup(A,upper(A)))),hull(upper(sup(lower(A),sup(core(B),upper(B)))))))).
