% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_3, sets_7, sets_10]).
include('axioms/groups.ax', [associative, left_unit, commutator]).
include('axioms/relations.ax', [both, compose_associates, compose_left]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,union(B,A)),union(A,C))).
