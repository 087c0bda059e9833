% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_12]).
include('axioms/lattices.ax', [meet_associates, join_associates, meet_absorbs, join_absorbs]).
include('axioms/orders.ax', [transitive, closure]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),B)).
