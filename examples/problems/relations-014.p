% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_4, relations_5, relations_10]).
include('axioms/groups.ax', [left_inverse, commutator]).
include('axioms/orders.ax', [adjoint, closure, interior]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,C)) =>
    within(converse(compose(A,compose(B,C))),converse(both(compose(compose(C,B),C),compose(compose(B,B),C)))))).
