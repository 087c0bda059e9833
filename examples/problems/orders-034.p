% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_1, orders_7]).
include('axioms/lattices.ax', [meet_associates, join_associates, meet_absorbs, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (leq(lower(A),core(B)) =>
    leq(lower(sup(lower(A),hull(C))),lower(hull(sup(core(B),C)))))).
