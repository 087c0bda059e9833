% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_7, groups_9, groups_12]).
include('axioms/orders.ax', [reflexive, antisymmetric, transitive, supremum]).
include('axioms/sets.ax', [extensionality, union, inter]).
fof(goal, conjecture,
    ![A,B]: (conj(A,conj(A,B)) = inv(A) => comm(A,inv(B)) = mul(conj(inv(A),inv(B)),inv(A)))).
