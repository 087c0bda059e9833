% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_4, sets_12]).
include('axioms/lattices.ax', [join_commutes, meet_absorbs]).
fof(goal, conjecture, ![A,B]: union(A,inter(B,union(B,A))) = union(B,minus(A,B))).
