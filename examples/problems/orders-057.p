% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_12]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates]).
include('axioms/relations.ax', [within_reflexive, both, compose_associates, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C]: (leq(sup(A,B),upper(C)) =>
    leq(core(upper(core(sup(A,B)))),upper(core(core(core(upper(hull(C))))))))).
