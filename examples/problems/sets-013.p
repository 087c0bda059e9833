% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_3, sets_4, sets_12]).
include('axioms/orders.ax', [antisymmetric, closure, interior]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),inter(B,B))).
