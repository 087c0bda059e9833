% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_8, orders_9, orders_12]).
include('axioms/lattices.ax', [join_commutes, below]).
include('axioms/relations.ax', [both, converse_compose, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(A,sup(B,C)) & leq(sup(B,C),upper(B))) =>
    leq(sup(hull(A),upper(hull(sup(B,B)))),hull(sup(upper(B),upper(hull(hull(sup(hull(B),upper(hull(lower(B)))))))))))).
