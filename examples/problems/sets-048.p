% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_8, sets_9]).
include('axioms/relations.ax', [within_transitive, converse_compose]).
include('axioms/lattices.ax', [join_commutes, join_absorbs, below]).
fof(goal, conjecture, ![A,B,C]: subset(inter(minus(A,B),C),union(C,B))).
