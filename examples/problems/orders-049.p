% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_11]).
include('axioms/relations.ax', [within_reflexive, compose_left, converse_twice]).
include('axioms/groups.ax', [left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B,C]: (leq(A,sup(B,C)) =>
    leq(sup(upper(A),hull(C)),sup(sup(B,hull(hull(C))),upper(sup(B,C)))))).
