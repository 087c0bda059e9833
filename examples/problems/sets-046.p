% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_7, sets_12]).
include('axioms/groups.ax', [left_unit, commutator]).
fof(goal, conjecture, ![A,B,C]: subset(minus(minus(A,B),B),union(A,C))).
