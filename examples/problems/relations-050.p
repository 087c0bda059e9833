% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_8, relations_9]).
include('axioms/lattices.ax', [join_commutes, meet_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C,D]: (within(A,both(B,C)) =>
    within(both(converse(compose(converse(A),D)),D),both(compose(converse(D),B),D)))).
