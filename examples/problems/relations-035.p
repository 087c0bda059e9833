% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_9]).
include('axioms/orders.ax', [transitive, closure, supremum]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(B,C)) & within(both(B,C),converse(A))) =>
    within(both(both(A,converse(A)),compose(both(D,C),B)),compose(C,both(B,compose(converse(C),both(converse(A),converse(A)))))))).
