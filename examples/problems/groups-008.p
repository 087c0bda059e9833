% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_11]).
include('axioms/relations.ax', [converse_compose, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,inv(B)) = mul(conj(B,A),B) & inv(inv(C)) = inv(conj(C,B))) =>
    mul(inv(B),mul(mul(A,mul(B,A)),mul(inv(C),mul(inv(B),mul(inv(C),inv(B)))))) =
    mul(mul(inv(B),inv(A)),mul(mul(B,A),mul(mul(B,mul(inv(C),B)),inv(C)))))).
