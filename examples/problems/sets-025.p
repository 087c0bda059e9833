% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_11]).
include('axioms/groups.ax', [associative, left_unit, conjugate]).
fof(goal, conjecture, ![A]: subset(inter(A,A),union(A,A))).
