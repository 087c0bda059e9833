% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_6, groups_7]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_associates, meet_absorbs]).
include('axioms/orders.ax', [adjoint, closure]).
fof(goal, conjecture, ![A,B]: (conj(A,inv(B)) = mul(A,A) => mul(B,A) = mul(A,mul(A,B)))).
