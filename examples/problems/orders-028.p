% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5, orders_7]).
include('axioms/sets.ax', [subset, inter]).
fof(goal, conjecture,
    ![A,B]: (leq(A,hull(B)) =>
    leq(sup(core(A),hull(B)),sup(upper(hull(lower(hull(B)))),core(hull(B)))))).
