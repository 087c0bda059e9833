% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5, sets_6, sets_9]).
include('axioms/orders.ax', [reflexive, adjoint, supremum]).
include('axioms/relations.ax', [within_reflexive, within_transitive, compose_associates, converse_compose]).
fof(goal, conjecture, ![A,B]: minus(minus(A,B),minus(A,A)) = inter(A,minus(A,B))).
