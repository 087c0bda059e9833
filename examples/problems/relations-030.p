% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_7]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(B,C)) & within(converse(converse(C)),compose(D,C))) =>
    within(compose(both(A,B),converse(converse(C))),compose(B,both(compose(D,C),compose(converse(B),compose(B,C))))))).
