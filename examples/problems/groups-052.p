% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_6, groups_12]).
include('axioms/sets.ax', [subset, extensionality, empty]).
include('axioms/orders.ax', [reflexive, interior]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(conj(A,B)) = inv(inv(mul(B,A))) & mul(C,conj(C,A)) = conj(mul(C,mul(B,B)),A)) =>
    mul(mul(mul(mul(mul(mul(C,inv(B)),C),inv(A)),mul(C,inv(B))),mul(inv(B),mul(mul(mul(inv(C),inv(B)),inv(A)),mul(B,inv(A))))),mul(inv(A),mul(inv(B),inv(A))))
    =
    mul(conj(conj(conj(mul(mul(mul(inv(C),inv(A)),mul(mul(C,B),mul(B,inv(A)))),B),C),inv(A)),C),mul(A,inv(B))))).
