% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_3, groups_10, groups_11]).
include('axioms/relations.ax', [within_reflexive, both, compose_right, converse_compose]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(conj(A,B)) = conj(inv(conj(B,C)),conj(conj(B,C),A)) & mul(conj(C,A),A) =
    conj(conj(inv(A),inv(inv(B))),C)) =>
    conj(mul(mul(inv(C),mul(mul(inv(A),inv(A)),mul(inv(A),mul(inv(A),B)))),mul(mul(mul(C,mul(mul(inv(A),inv(A)),mul(inv(C),mul(inv(A),mul(inv(C),inv(A)))))),conj(mul(mul(mul(inv(A),inv(C)),mul(inv(C),B)),B),C)),mul(inv(A),mul(inv(C),conj(mul(C,A),inv(B)))))),inv(A))
    =
    mul(mul(conj(mul(conj(mul(A,mul(mul(mul(A,B),mul(mul(C,inv(A)),C)),A)),C),mul(conj(inv(C),A),mul(inv(C),inv(B)))),inv(A)),mul(mul(mul(mul(inv(B),inv(B)),C),mul(inv(A),inv(C))),mul(conj(mul(C,A),inv(B)),A))),mul(A,mul(A,A))))).
