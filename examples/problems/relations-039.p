% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_8, relations_10, relations_12]).
include('axioms/sets.ax', [subset, union]).
fof(goal, conjecture,
    ![A,B,C]: (within(converse(A),converse(B)) => within(both(C,converse(A)),converse(B)))).
