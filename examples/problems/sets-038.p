% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_9, sets_10, sets_11, sets_12]).
include('axioms/relations.ax', [within_transitive, both, converse_compose]).
include('axioms/orders.ax', [reflexive, adjoint, interior]).
fof(goal, conjecture, ![A,B]: union(inter(A,A),inter(B,A)) = union(union(A,A),A)).
