% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4]).
include('axioms/orders.ax', [closure, interior]).
fof(goal, conjecture, ![A]: subset(inter(A,A),A)).
