% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_9, groups_12]).
include('axioms/orders.ax', [reflexive, antisymmetric, closure, supremum]).
include('axioms/relations.ax', [both, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(conj(A,B)) = conj(B,conj(mul(A,A),A)) & conj(conj(A,A),C) =
    conj(mul(A,C),conj(B,C))) =>
    mul(mul(mul(A,inv(B)),conj(mul(inv(C),mul(A,A)),A)),mul(inv(B),mul(inv(A),inv(C)))) =
    conj(conj(conj(mul(mul(mul(mul(A,A),inv(B)),C),A),B),inv(A)),inv(A)))).
