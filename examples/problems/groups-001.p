% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_2, groups_4, groups_12]).
include('axioms/relations.ax', [compose_right, converse_compose, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(conj(A,A),B) = conj(mul(conj(A,A),A),C) & conj(mul(C,C),B) =
    conj(conj(B,B),conj(B,C))) =>
    conj(mul(mul(mul(inv(A),mul(inv(B),C)),mul(mul(inv(B),mul(inv(C),mul(B,inv(A)))),mul(inv(A),C))),mul(mul(mul(inv(B),A),C),C)),A)
    =
    mul(mul(B,mul(A,A)),mul(conj(conj(mul(inv(A),mul(mul(inv(C),inv(C)),mul(inv(C),inv(C)))),B),inv(C)),conj(C,B))))).
