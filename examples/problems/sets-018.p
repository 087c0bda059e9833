% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5]).
include('axioms/relations.ax', [compose_associates, converse_monotone, modular]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs, below]).
fof(goal, conjecture, ![A,B]: subset(union(A,inter(B,B)),union(A,B))).
