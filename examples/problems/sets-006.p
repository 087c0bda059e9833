% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5, sets_10]).
include('axioms/lattices.ax', [meet_associates, meet_absorbs]).
include('axioms/groups.ax', [associative, left_inverse, conjugate]).
fof(goal, conjecture, ![A,B,C]: subset(minus(A,B),union(A,C))).
