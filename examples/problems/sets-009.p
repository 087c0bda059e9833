% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_5, sets_12]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate, commutator]).
fof(goal, conjecture, ![A]: subset(union(inter(A,A),A),union(A,minus(A,A)))).
