% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_4, groups_5, groups_7]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,B),C) = conj(A,inv(inv(B))) & conj(conj(C,B),C) =
    conj(conj(conj(C,B),A),A)) =>
    mul(conj(mul(B,inv(C)),A),conj(mul(A,conj(mul(conj(inv(C),B),mul(C,mul(inv(A),inv(A)))),C)),inv(A)))
    =
    mul(mul(B,mul(mul(mul(inv(A),inv(A)),conj(C,B)),conj(conj(mul(inv(C),inv(B)),inv(A)),inv(A)))),mul(conj(inv(C),B),A)))).
