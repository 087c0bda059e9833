% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9, orders_11]).
include('axioms/sets.ax', [minus, empty]).
include('axioms/relations.ax', [within_transitive, both, modular]).
fof(goal, conjecture,
    ![A,B,C]: (leq(A,sup(B,C)) =>
    leq(sup(hull(lower(A)),A),sup(sup(C,B),hull(lower(hull(upper(lower(A))))))))).
