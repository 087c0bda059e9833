% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_3, sets_6, sets_9]).
include('axioms/lattices.ax', [meet_associates, below]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,B),union(C,B))).
