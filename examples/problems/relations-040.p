% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_10, relations_12]).
include('axioms/lattices.ax', [meet_commutes, join_associates, below]).
include('axioms/groups.ax', [associative, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: (within(converse(A),both(A,B)) =>
    within(converse(both(A,C)),both(converse(C),both(A,B))))).
