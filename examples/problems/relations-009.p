% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_6]).
include('axioms/groups.ax', [left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,converse(B)) & within(C,converse(D))) =>
    within(compose(converse(both(A,compose(C,A))),D),both(compose(converse(converse(B)),D),compose(converse(A),compose(D,D)))))).
