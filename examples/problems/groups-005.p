% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_5, groups_6, groups_8]).
include('axioms/relations.ax', [within_reflexive, compose_associates, compose_left, converse_compose]).
include('axioms/sets.ax', [union, inter, empty, powerset]).
fof(goal, conjecture,
    ![A,B,C]: (conj(conj(A,B),A) = mul(conj(C,C),C) =>
    mul(mul(C,mul(mul(C,inv(A)),inv(B))),mul(inv(A),B)) =
    conj(conj(mul(inv(C),inv(C)),inv(A)),inv(B)))).
