% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3]).
include('axioms/sets.ax', [subset, extensionality, inter]).
include('axioms/orders.ax', [transitive, closure, interior, supremum]).
fof(goal, conjecture,
    ![A,B]: (within(A,converse(A)) => within(both(B,compose(both(B,A),A)),both(compose(B,A),B)))).
