% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5]).
include('axioms/sets.ax', [subset, inter, empty, powerset]).
include('axioms/relations.ax', [within_reflexive, both, compose_associates, converse_twice]).
fof(goal, conjecture,
    ![A,B]: (leq(A,core(B)) =>
    leq(hull(lower(lower(A))),upper(lower(upper(lower(hull(lower(lower(upper(lower(B)))))))))))).
