% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_5, groups_7, groups_9]).
include('axioms/sets.ax', [subset, union, inter]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(mul(A,B),A) = mul(conj(A,mul(C,C)),B) & inv(inv(B)) = inv(mul(conj(B,C),C))) =>
    mul(mul(A,mul(inv(B),inv(C))),conj(mul(mul(mul(inv(A),B),conj(B,C)),inv(A)),C)) =
    mul(mul(inv(B),mul(inv(A),mul(mul(mul(inv(C),inv(C)),inv(C)),inv(B)))),conj(mul(inv(A),mul(inv(B),inv(A))),inv(C))))).
