% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_6, relations_7, relations_8, relations_12]).
include('axioms/sets.ax', [extensionality, inter, empty, powerset]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture, ![A]: within(both(A,converse(A)),converse(A))).
