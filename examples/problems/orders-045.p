% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_5, orders_6]).
include('axioms/sets.ax', [subset, union, inter]).
include('axioms/lattices.ax', [meet_absorbs, below]).
fof(goal, conjecture,
    ![A,B]:
    leq(core(core(core(hull(A)))),hull(sup(upper(lower(core(hull(hull(upper(lower(A))))))),B)))).
