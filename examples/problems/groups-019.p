% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1]).
include('axioms/sets.ax', [extensionality, union, inter, minus]).
include('axioms/orders.ax', [reflexive, transitive, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C]: (inv(conj(A,B)) = conj(mul(B,A),C) =>
    mul(mul(inv(B),mul(C,inv(B))),mul(mul(inv(A),B),inv(C))) =
    conj(conj(mul(inv(A),inv(B)),C),inv(B)))).
