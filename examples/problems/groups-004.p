% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_4, groups_9, groups_10]).
include('axioms/orders.ax', [reflexive, transitive, interior, supremum]).
include('axioms/relations.ax', [both, compose_associates, converse_compose]).
fof(goal, conjecture,
    ![A,B]: (conj(conj(A,B),A) = mul(A,B) => mul(mul(inv(B),inv(A)),inv(A)) =
    mul(mul(inv(A),inv(B)),mul(inv(A),B)))).
