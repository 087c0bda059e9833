% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_4, groups_5, groups_11]).
include('axioms/lattices.ax', [meet_commutes, join_commutes]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,B),A) = conj(mul(B,mul(B,A)),mul(A,C)) & conj(conj(C,A),B) =
    inv(mul(conj(conj(B,B),B),C))) =>
    mul(conj(mul(mul(inv(B),inv(A)),mul(mul(mul(C,inv(B)),mul(inv(A),C)),A)),B),mul(mul(mul(mul(B,A),A),mul(mul(C,B),A)),conj(mul(B,B),C)))
    =
    conj(mul(conj(conj(mul(mul(mul(B,mul(inv(C),mul(inv(A),B))),mul(mul(inv(C),inv(A)),mul(B,B))),mul(A,mul(A,C))),A),C),mul(A,A)),B))).
