% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_2, relations_8, relations_11]).
include('axioms/orders.ax', [antisymmetric, transitive, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B]: (within(converse(A),both(B,A)) =>
    within(converse(both(compose(A,B),B)),both(converse(B),compose(converse(B),both(B,A)))))).
