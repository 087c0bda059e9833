% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_2, relations_6]).
include('axioms/orders.ax', [antisymmetric, interior]).
fof(goal, conjecture, ![A,B,C]: (within(A,converse(B)) => within(both(both(A,C),A),both(C,A)))).
