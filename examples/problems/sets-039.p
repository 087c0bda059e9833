% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_9]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, join_associates]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: subset(minus(union(A,B),A),union(B,A))).
