% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_2, groups_9]).
include('axioms/lattices.ax', [meet_commutes, join_associates]).
fof(goal, conjecture,
    ![A,B]: ((mul(inv(A),A) = conj(mul(A,A),inv(B)) & conj(inv(A),B) = conj(inv(B),conj(A,A))) =>
    mul(inv(A),mul(inv(A),mul(mul(mul(inv(A),inv(A)),mul(B,inv(A))),B))) =
    mul(inv(A),conj(mul(conj(A,inv(B)),A),inv(B))))).
