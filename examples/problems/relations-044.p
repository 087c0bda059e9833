% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_4]).
include('axioms/orders.ax', [reflexive, antisymmetric, transitive, adjoint]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(A,B)) & within(converse(A),both(C,C))) =>
    within(both(compose(A,both(D,C)),converse(A)),compose(A,both(D,compose(converse(A),both(converse(B),C))))))).
