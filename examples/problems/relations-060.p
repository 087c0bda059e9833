% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_9, relations_11]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(B,B)) =>
    within(both(both(converse(A),C),B),both(converse(both(B,B)),B)))).
