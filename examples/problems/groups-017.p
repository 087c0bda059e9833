% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_4, groups_11, groups_12]).
include('axioms/lattices.ax', [meet_associates, join_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(mul(A,B),B) = mul(B,inv(A)) & conj(conj(C,B),B) = conj(inv(C),C)) =>
    mul(mul(inv(B),mul(mul(mul(C,B),B),C)),mul(B,A)) =
    mul(conj(mul(mul(A,mul(B,inv(C))),B),B),inv(C)))).
