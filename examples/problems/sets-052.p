% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_11, sets_12]).
include('axioms/orders.ax', [antisymmetric, closure, interior, supremum]).
include('axioms/lattices.ax', [meet_absorbs, join_absorbs]).
fof(goal, conjecture, ![A,B,C]: minus(A,minus(inter(B,C),A)) = union(union(A,A),minus(A,A))).
