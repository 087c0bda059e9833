% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4, orders_10]).
include('axioms/groups.ax', [left_inverse, commutator]).
include('axioms/lattices.ax', [join_commutes, meet_absorbs, join_absorbs, below]).
fof(goal, conjecture, ![A]: leq(lower(core(A)),lower(core(core(core(A)))))).
