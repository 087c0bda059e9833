% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_6, groups_8, groups_9]).
include('axioms/orders.ax', [transitive, closure]).
include('axioms/relations.ax', [within_reflexive, compose_right, converse_monotone, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(mul(A,A)) = conj(conj(A,conj(A,A)),inv(B)) & conj(B,conj(C,B)) =
    conj(mul(inv(C),C),mul(B,C))) => mul(mul(B,mul(mul(A,B),B)),conj(mul(inv(B),inv(B)),inv(A))) =
    mul(mul(mul(mul(mul(A,B),mul(A,A)),mul(A,A)),A),A))).
