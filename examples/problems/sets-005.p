% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_2, sets_7]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, join_associates]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,inter(B,C)),union(A,C))).
