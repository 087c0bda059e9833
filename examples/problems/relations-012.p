% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_6, relations_8, relations_10]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, below]).
include('axioms/sets.ax', [extensionality, empty, powerset]).
fof(goal, conjecture,
    ![A,B]: (within(A,compose(B,A)) => within(both(both(converse(B),A),A),both(compose(B,A),A)))).
