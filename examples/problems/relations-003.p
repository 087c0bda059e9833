% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_4, relations_5, relations_7]).
include('axioms/lattices.ax', [meet_associates, join_associates, meet_absorbs, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C,D]: (within(compose(A,B),compose(B,C)) =>
    within(compose(A,compose(B,both(D,C))),compose(B,compose(C,D))))).
