% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_6, orders_10]).
include('axioms/sets.ax', [union, inter]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs, join_absorbs]).
fof(goal, conjecture,
    ![A,B]: ((leq(hull(A),core(A)) & leq(A,upper(B))) =>
    leq(core(core(core(hull(A)))),core(upper(lower(core(core(core(upper(B)))))))))).
