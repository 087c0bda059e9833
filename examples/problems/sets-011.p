% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_3]).
include('axioms/groups.ax', [left_inverse, conjugate]).
include('axioms/lattices.ax', [meet_absorbs, join_absorbs]).
fof(goal, conjecture, ![A,B]: subset(union(inter(A,B),B),union(B,B))).
