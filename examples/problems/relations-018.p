% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_8, relations_10]).
include('axioms/groups.ax', [associative, left_inverse]).
include('axioms/orders.ax', [reflexive, interior]).
fof(goal, conjecture,
    ![A,B]: within(both(compose(A,B),A),compose(A,both(compose(converse(A),A),B)))).
