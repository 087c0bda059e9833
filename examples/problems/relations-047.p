% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_3, relations_4, relations_11]).
include('axioms/orders.ax', [transitive, adjoint, closure, interior]).
include('axioms/sets.ax', [subset, union, powerset]).
fof(goal, conjecture,
    ![A,B]: (within(A,both(B,A)) =>
    within(compose(compose(compose(A,B),B),A),compose(A,compose(B,compose(B,B)))))).
