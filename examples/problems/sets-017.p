% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_9, sets_12]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: union(union(A,A),union(A,B)) = union(minus(A,B),B)).
