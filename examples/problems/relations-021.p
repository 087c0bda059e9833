% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_7, relations_9]).
include('axioms/orders.ax', [reflexive, transitive]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,converse(B)) =>
    within(compose(both(A,A),C),both(compose(converse(B),C),compose(A,C))))).
