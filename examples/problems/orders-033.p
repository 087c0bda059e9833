% An inequality about adjoint maps, closures and interiors on a partial order, given one hypothesis.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_10, orders_11]).
include('axioms/lattices.ax', [join_commutes, below]).
include('axioms/sets.ax', [union, inter]).
fof(goal, conjecture,
    ![A,B,C]: (leq(A,lower(B)) =>
    leq(upper(sup(hull(A),C)),upper(sup(C,sup(C,upper(lower(hull(lower(B)))))))))).
