% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6]).
include('axioms/orders.ax', [antisymmetric, adjoint, closure]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),union(B,A))).
