% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5, sets_12]).
include('axioms/relations.ax', [within_transitive, compose_associates]).
fof(goal, conjecture, ![A,B]: subset(union(A,A),union(B,A))).
