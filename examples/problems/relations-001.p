% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_12]).
include('axioms/groups.ax', [left_inverse, conjugate]).
include('axioms/sets.ax', [subset, extensionality, minus]).
fof(goal, conjecture, ![A,B]: within(both(A,B),both(B,A))).
