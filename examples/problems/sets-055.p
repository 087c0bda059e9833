% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_12]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate, commutator]).
include('axioms/relations.ax', [both, compose_right, converse_compose]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,inter(A,B)),union(minus(C,C),A))).
