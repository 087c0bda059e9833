% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_5, orders_6, orders_7]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_absorbs, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (leq(hull(hull(A)),hull(B)) => leq(core(upper(hull(A))),upper(hull(sup(B,C)))))).
