% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_6, sets_7, sets_8]).
include('axioms/groups.ax', [associative, left_unit]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),union(A,B))).
