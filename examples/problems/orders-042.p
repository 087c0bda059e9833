% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_12]).
include('axioms/relations.ax', [both, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: (leq(A,lower(A)) =>
    leq(sup(core(B),sup(upper(C),A)),sup(sup(upper(lower(upper(upper(lower(sup(C,C)))))),lower(A)),B)))).
