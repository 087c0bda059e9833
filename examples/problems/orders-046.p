% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_7, orders_12]).
include('axioms/groups.ax', [associative, left_unit, commutator]).
include('axioms/sets.ax', [union, minus, empty, powerset]).
fof(goal, conjecture,
    ![A,B]: (leq(hull(upper(A)),core(B)) =>
    leq(upper(hull(upper(A))),upper(lower(upper(lower(upper(upper(lower(B)))))))))).
