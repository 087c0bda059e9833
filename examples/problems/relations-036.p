% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_4, relations_6, relations_11, relations_12]).
include('axioms/orders.ax', [antisymmetric, transitive, closure, interior]).
fof(goal, conjecture, ![A,B,C]: within(both(both(A,B),C),both(C,A))).
