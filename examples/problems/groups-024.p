% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5, groups_9]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_absorbs, below]).
include('axioms/sets.ax', [union, minus, powerset]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,A),A) = mul(inv(B),conj(A,conj(C,B))) & mul(conj(B,C),A) =
    conj(inv(mul(A,inv(C))),B)) =>
    mul(conj(mul(C,mul(mul(mul(B,inv(A)),mul(inv(A),inv(A))),mul(mul(inv(A),inv(B)),C))),B),mul(mul(B,A),mul(mul(mul(A,B),mul(A,mul(A,B))),mul(A,A))))
    =
    mul(mul(mul(mul(inv(B),conj(A,inv(C))),mul(mul(B,inv(A)),mul(B,mul(inv(A),inv(C))))),mul(mul(inv(B),C),mul(mul(mul(C,A),inv(B)),C))),conj(mul(inv(A),inv(A)),inv(B))))).
