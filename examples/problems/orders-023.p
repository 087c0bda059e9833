% An inequality about adjoint maps, closures and interiors on a partial order.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_8]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
include('axioms/sets.ax', [inter, minus, empty]).
fof(goal, conjecture, ![A,B]: leq(upper(core(A)),upper(core(sup(core(A),B))))).
