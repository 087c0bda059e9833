% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2]).
include('axioms/orders.ax', [transitive, closure]).
fof(goal, conjecture, ![A,B,C]: union(A,union(B,union(A,C))) = union(C,union(union(A,B),C))).
