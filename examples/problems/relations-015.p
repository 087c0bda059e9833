% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_10, relations_11]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: within(both(A,B),A)).
