% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9]).
include('axioms/groups.ax', [left_inverse, commutator]).
include('axioms/sets.ax', [extensionality, inter, minus, empty]).
fof(goal, conjecture,
    ![A,B]:
    leq(lower(hull(upper(upper(A)))),lower(hull(upper(lower(hull(upper(hull(sup(B,upper(A))))))))))).
