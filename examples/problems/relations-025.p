% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_9]).
include('axioms/orders.ax', [transitive, interior]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(compose(A,A),compose(B,C)) & within(A,compose(D,C))) =>
    within(converse(compose(both(converse(C),D),compose(A,A))),converse(both(compose(compose(D,B),C),compose(compose(converse(C),A),compose(D,C))))))).
