% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_3, sets_4, sets_7]).
include('axioms/lattices.ax', [join_commutes, join_absorbs]).
include('axioms/relations.ax', [compose_left, compose_right, converse_monotone]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),inter(B,A))).
