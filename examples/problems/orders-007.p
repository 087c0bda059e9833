% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_6]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
include('axioms/lattices.ax', [join_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(core(hull(A)),sup(A,B)) & leq(A,sup(A,C))) =>
    leq(hull(lower(hull(core(hull(A))))),hull(lower(hull(sup(B,sup(sup(A,A),C)))))))).
