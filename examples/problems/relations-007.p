% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_9, relations_10]).
include('axioms/sets.ax', [union, inter]).
include('axioms/lattices.ax', [meet_associates, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,B)) => within(converse(both(A,C)),both(converse(B),converse(B))))).
