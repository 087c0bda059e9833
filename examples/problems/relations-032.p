% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_4, relations_10, relations_11]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_absorbs, below]).
include('axioms/sets.ax', [subset, union, empty]).
fof(goal, conjecture,
    ![A,B,C]: (within(converse(A),converse(B)) => within(converse(both(C,A)),converse(both(C,B))))).
