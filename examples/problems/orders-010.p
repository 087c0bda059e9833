% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, join_associates, meet_absorbs]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(hull(A),lower(B)) & leq(B,lower(B))) =>
    leq(core(upper(sup(B,sup(A,hull(A))))),upper(upper(sup(lower(hull(sup(A,lower(B)))),lower(lower(sup(B,C))))))))).
