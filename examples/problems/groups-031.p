% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_3, groups_7]).
include('axioms/lattices.ax', [meet_commutes, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(conj(A,B),C) = conj(conj(C,mul(B,B)),conj(C,A)) & inv(mul(C,C)) =
    inv(conj(A,mul(conj(A,B),C)))) =>
    mul(conj(mul(mul(mul(mul(A,A),mul(mul(inv(B),A),mul(B,inv(C)))),mul(mul(mul(mul(inv(C),inv(C)),inv(B)),inv(B)),inv(C))),conj(mul(mul(mul(B,mul(B,mul(inv(A),C))),A),conj(A,B)),C)),inv(B)),mul(conj(mul(B,C),inv(A)),inv(C)))
    =
    mul(mul(mul(mul(B,inv(C)),conj(inv(A),B)),mul(inv(A),inv(C))),conj(conj(mul(mul(mul(inv(B),C),C),mul(mul(conj(mul(mul(mul(mul(C,B),mul(B,inv(A))),mul(C,conj(mul(inv(C),inv(B)),inv(A)))),B),inv(C)),inv(B)),inv(A))),B),inv(A))))).
