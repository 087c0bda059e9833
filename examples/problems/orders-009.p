% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_2, orders_8, orders_12]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_absorbs]).
include('axioms/groups.ax', [left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B]: (leq(sup(A,A),core(B)) =>
    leq(sup(core(B),hull(lower(A))),hull(sup(hull(lower(core(B))),B))))).
