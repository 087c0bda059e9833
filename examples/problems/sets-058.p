% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_8, sets_10, sets_11]).
include('axioms/lattices.ax', [meet_absorbs, join_absorbs]).
fof(goal, conjecture, ![A,B,C]: subset(union(A,minus(B,B)),inter(A,union(A,C)))).
