% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_4, relations_7]).
include('axioms/orders.ax', [reflexive, antisymmetric, adjoint, closure]).
fof(goal, conjecture, ![A,B,C]: within(compose(both(A,B),C),both(compose(B,C),compose(A,C)))).
