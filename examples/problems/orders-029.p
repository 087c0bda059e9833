% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_5]).
include('axioms/groups.ax', [associative, left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B]: (leq(hull(upper(A)),hull(B)) =>
    leq(upper(hull(core(upper(A)))),upper(hull(upper(lower(hull(B)))))))).
