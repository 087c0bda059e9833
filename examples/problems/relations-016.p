% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_10, relations_12]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,compose(B,A)) =>
    within(compose(C,compose(compose(A,A),A)),compose(compose(compose(compose(C,A),B),A),A)))).
