% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_12]).
include('axioms/orders.ax', [adjoint, closure, supremum]).
include('axioms/sets.ax', [subset, inter]).
fof(goal, conjecture, ![A,B]: within(both(A,compose(B,B)),compose(B,B))).
