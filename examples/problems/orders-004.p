% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_4, orders_7, orders_9]).
include('axioms/lattices.ax', [join_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(core(A),core(B)) & leq(core(core(B)),hull(C))) =>
    leq(upper(hull(hull(core(A)))),upper(hull(hull(core(hull(sup(B,C))))))))).
