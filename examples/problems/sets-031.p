% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_3, sets_5]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
fof(goal, conjecture, ![A,B]: union(minus(A,inter(A,A)),A) = union(inter(B,A),A)).
