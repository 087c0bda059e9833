% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_7]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,C)) =>
    within(compose(compose(A,B),both(A,C)),compose(compose(A,B),both(C,B))))).
