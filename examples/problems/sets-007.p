% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_8, sets_9]).
include('axioms/lattices.ax', [join_associates, meet_absorbs]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,B),union(A,C))).
