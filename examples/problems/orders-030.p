% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_8, orders_10, orders_11]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates]).
include('axioms/relations.ax', [both, compose_associates]).
fof(goal, conjecture,
    ![A,B,C]: (leq(A,core(B)) => leq(upper(hull(upper(A))),upper(hull(sup(C,upper(core(B)))))))).
