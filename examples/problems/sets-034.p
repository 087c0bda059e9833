% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_4]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate, commutator]).
fof(goal, conjecture, ![A,B,C]: union(minus(minus(A,B),B),C) = union(C,minus(A,B))).
