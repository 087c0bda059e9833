% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5, sets_10]).
include('axioms/groups.ax', [associative, left_unit, commutator]).
include('axioms/relations.ax', [within_transitive, both, compose_left, converse_compose]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,inter(B,B)),union(A,C))).
