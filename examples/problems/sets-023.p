% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_5, sets_6, sets_7]).
include('axioms/orders.ax', [reflexive, antisymmetric]).
include('axioms/lattices.ax', [meet_commutes, meet_absorbs]).
fof(goal, conjecture, ![A,B,C]: subset(minus(union(A,B),B),union(minus(B,C),A))).
