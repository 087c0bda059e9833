% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_12]).
include('axioms/groups.ax', [conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,compose(B,A)) =>
    within(both(both(compose(C,A),A),B),compose(compose(C,B),both(A,compose(converse(compose(C,B)),B)))))).
