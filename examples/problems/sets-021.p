% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_5, sets_9]).
include('axioms/relations.ax', [within_reflexive, compose_associates]).
include('axioms/lattices.ax', [join_commutes, meet_associates, meet_absorbs, below]).
fof(goal, conjecture, ![A,B]: subset(minus(A,inter(A,B)),inter(A,inter(A,A)))).
