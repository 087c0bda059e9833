% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5, groups_9, groups_10]).
include('axioms/lattices.ax', [meet_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(A,mul(B,A)) = conj(B,conj(conj(A,C),A)) & inv(mul(C,B)) = mul(C,conj(inv(B),B)))
    =>
    mul(mul(inv(A),conj(mul(A,A),C)),mul(A,mul(conj(mul(B,inv(C)),inv(A)),mul(mul(inv(B),inv(C)),conj(A,inv(B))))))
    =
    mul(mul(mul(mul(B,mul(B,inv(A))),inv(C)),mul(mul(mul(mul(A,C),mul(inv(B),mul(inv(A),mul(inv(A),inv(C))))),inv(B)),conj(C,B))),inv(A)))).
