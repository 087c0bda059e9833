% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_8, sets_10, sets_12]).
include('axioms/orders.ax', [antisymmetric, transitive, interior]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, join_absorbs]).
fof(goal, conjecture, ![A,B]: inter(inter(union(A,B),A),union(A,A)) = inter(union(A,A),union(B,A))).
