% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_3, orders_4, orders_9, orders_11]).
include('axioms/lattices.ax', [meet_associates, below]).
include('axioms/groups.ax', [associative, left_unit]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(lower(A),upper(A)) & leq(A,sup(A,B))) =>
    leq(upper(hull(core(lower(A)))),upper(hull(sup(upper(sup(sup(A,B),C)),B)))))).
