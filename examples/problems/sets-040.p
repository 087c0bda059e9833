% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_8]).
include('axioms/lattices.ax', [meet_commutes, join_associates]).
include('axioms/groups.ax', [left_unit, left_inverse, commutator]).
fof(goal, conjecture, ![A,B,C]: union(inter(minus(A,B),C),A) = inter(A,inter(A,A))).
