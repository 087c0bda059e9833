% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5, orders_7]).
include('axioms/sets.ax', [extensionality, union, powerset]).
include('axioms/relations.ax', [compose_left, modular]).
fof(goal, conjecture,
    ![A,B]: (leq(A,lower(A)) =>
    leq(upper(core(lower(A))),upper(core(sup(B,lower(hull(lower(hull(A)))))))))).
