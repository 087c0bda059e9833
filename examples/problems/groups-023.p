% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_10, groups_12]).
include('axioms/sets.ax', [extensionality, union, powerset]).
fof(goal, conjecture, ![A,B]: (inv(inv(A)) = conj(A,inv(B)) => conj(A,B) = conj(A,inv(B)))).
