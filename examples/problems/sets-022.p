% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_9, sets_10]).
include('axioms/groups.ax', [associative, left_inverse, commutator]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,B),union(B,C))).
