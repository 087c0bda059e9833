% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_10]).
include('axioms/groups.ax', [left_unit, conjugate]).
include('axioms/relations.ax', [both, modular]).
fof(goal, conjecture, ![A,B]: subset(inter(A,B),inter(A,A))).
