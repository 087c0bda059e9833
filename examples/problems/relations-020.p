% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_8, relations_10, relations_12]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: ((within(A,compose(B,A)) & within(converse(C),converse(A))) =>
    within(both(converse(both(compose(C,B),C)),A),compose(B,both(A,compose(converse(B),converse(compose(A,B)))))))).
