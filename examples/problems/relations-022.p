% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_7, relations_9, relations_10, relations_12]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,C)) => within(both(A,converse(A)),both(converse(both(C,B)),A)))).
