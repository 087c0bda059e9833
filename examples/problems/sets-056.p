% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_12]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: subset(minus(A,inter(A,B)),inter(A,A))).
