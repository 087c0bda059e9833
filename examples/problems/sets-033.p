% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_2, sets_8]).
include('axioms/groups.ax', [left_unit, left_inverse]).
include('axioms/relations.ax', [within_transitive, compose_left, compose_right]).
fof(goal, conjecture, ![A,B,C]: minus(inter(A,A),minus(B,B)) = inter(A,union(A,C))).
