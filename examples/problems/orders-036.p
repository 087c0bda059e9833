% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9]).
include('axioms/lattices.ax', [meet_associates, meet_absorbs, below]).
include('axioms/groups.ax', [left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B]: ((leq(lower(A),hull(B)) & leq(B,hull(B))) =>
    leq(core(lower(hull(lower(lower(A))))),upper(lower(core(lower(hull(lower(hull(B)))))))))).
