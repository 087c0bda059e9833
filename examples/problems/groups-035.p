% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_7]).
include('axioms/sets.ax', [union, inter, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(inv(A)) = conj(conj(A,A),mul(mul(B,A),inv(A))) & mul(mul(B,B),B) =
    conj(conj(C,inv(mul(B,A))),mul(C,A))) =>
    conj(conj(conj(conj(conj(conj(conj(inv(C),inv(A)),inv(B)),C),A),inv(B)),inv(A)),inv(C)) =
    mul(mul(conj(B,inv(A)),conj(mul(C,mul(A,mul(mul(mul(inv(B),inv(B)),inv(A)),mul(inv(B),mul(inv(C),A))))),B)),mul(inv(A),inv(B))))).
