% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_7, groups_8, groups_10, groups_11]).
include('axioms/relations.ax', [within_reflexive, both, compose_associates]).
include('axioms/lattices.ax', [meet_associates, join_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (inv(mul(A,B)) = mul(A,conj(B,C)) => conj(mul(inv(A),mul(inv(B),inv(A))),inv(C)) =
    mul(inv(A),mul(mul(inv(C),inv(B)),mul(C,inv(A)))))).
