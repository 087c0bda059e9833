% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_6, relations_8, relations_10, relations_11]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
include('axioms/orders.ax', [reflexive, closure]).
fof(goal, conjecture, ![A,B,C]: within(both(A,both(B,C)),both(B,A))).
