% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_9]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
include('axioms/lattices.ax', [meet_commutes, below]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,A)) =>
    within(compose(A,converse(compose(C,C))),compose(B,compose(converse(C),converse(C)))))).
