% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_12]).
include('axioms/relations.ax', [compose_right, converse_compose, modular]).
include('axioms/orders.ax', [reflexive, transitive, closure, interior]).
fof(goal, conjecture, ![A,B,C]: union(inter(A,minus(B,C)),A) = union(A,inter(B,A))).
