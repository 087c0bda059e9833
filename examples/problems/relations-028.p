% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_4, relations_7, relations_8, relations_12]).
include('axioms/sets.ax', [subset, union, inter, minus]).
fof(goal, conjecture, ![A,B]: within(converse(both(A,B)),converse(B))).
