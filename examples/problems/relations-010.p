% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_6, relations_8, relations_12]).
include('axioms/orders.ax', [transitive, adjoint, closure, supremum]).
fof(goal, conjecture, ![A]: within(both(A,A),A)).
