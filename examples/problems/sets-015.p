% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_11, sets_12]).
include('axioms/lattices.ax', [join_commutes, meet_associates]).
fof(goal, conjecture, ![A,B]: union(inter(A,B),minus(A,B)) = union(inter(A,A),inter(A,A))).
