% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_4, groups_7, groups_12]).
include('axioms/sets.ax', [subset, inter]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,inv(B)) = conj(mul(A,A),inv(mul(B,C))) & inv(inv(A)) =
    conj(C,mul(conj(conj(B,A),C),A))) => mul(conj(A,C),mul(C,mul(mul(inv(A),inv(A)),inv(A)))) =
    mul(mul(C,mul(inv(B),A)),mul(C,mul(C,mul(inv(A),B)))))).
