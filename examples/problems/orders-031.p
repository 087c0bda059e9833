% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_9]).
include('axioms/lattices.ax', [join_commutes, join_associates, meet_absorbs, join_absorbs]).
include('axioms/sets.ax', [extensionality, union]).
fof(goal, conjecture, ![A,B]: leq(hull(lower(upper(hull(A)))),hull(hull(sup(B,upper(lower(A))))))).
