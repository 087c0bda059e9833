% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_6, sets_12]).
include('axioms/relations.ax', [within_reflexive, both, compose_right, modular]).
fof(goal, conjecture, ![A]: subset(union(A,A),A)).
