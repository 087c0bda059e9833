% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_3]).
include('axioms/sets.ax', [subset, extensionality, union, powerset]).
include('axioms/orders.ax', [transitive, adjoint]).
fof(goal, conjecture,
    ![A,B]: (conj(A,inv(B)) = conj(B,conj(A,B)) => conj(conj(mul(A,B),B),A) =
    mul(mul(mul(inv(A),B),mul(A,B)),mul(B,inv(A))))).
