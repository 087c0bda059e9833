% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_4, groups_9, groups_11]).
include('axioms/relations.ax', [both, compose_right]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(inv(A)) = conj(conj(mul(B,B),A),B) & mul(mul(A,C),A) = inv(conj(A,inv(C)))) =>
    mul(mul(inv(A),mul(inv(B),inv(B))),mul(mul(C,mul(mul(mul(mul(mul(inv(B),C),A),conj(A,inv(C))),inv(B)),inv(B))),mul(A,B)))
    =
    mul(mul(inv(A),B),mul(mul(mul(inv(A),B),mul(mul(mul(B,mul(A,B)),B),inv(A))),mul(conj(mul(inv(B),C),A),C))))).
