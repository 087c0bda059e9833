% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5]).
include('axioms/relations.ax', [within_reflexive, converse_monotone]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),A)).
