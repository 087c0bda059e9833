% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_11]).
include('axioms/groups.ax', [left_inverse, commutator]).
fof(goal, conjecture, ![A,B]: minus(A,union(B,inter(A,B))) = minus(A,inter(A,B))).
