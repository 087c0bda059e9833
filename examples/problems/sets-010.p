% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_8, sets_10, sets_12]).
include('axioms/relations.ax', [within_transitive, compose_right]).
fof(goal, conjecture, ![A,B,C]: subset(inter(inter(A,B),B),union(A,C))).
