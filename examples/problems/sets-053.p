% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_2, sets_4, sets_9]).
include('axioms/orders.ax', [reflexive, closure]).
fof(goal, conjecture, ![A,B]: subset(minus(A,B),union(B,A))).
