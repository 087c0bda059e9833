% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_10, relations_12]).
include('axioms/orders.ax', [adjoint, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C,D]: (within(A,compose(B,A)) =>
    within(compose(compose(compose(A,C),D),B),compose(compose(compose(B,A),compose(C,D)),B)))).
