% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_6, groups_8]).
include('axioms/relations.ax', [both, compose_right, converse_twice, converse_monotone]).
fof(goal, conjecture,
    ![A,B]: (conj(A,mul(B,A)) = mul(conj(A,A),A) => conj(mul(inv(B),inv(A)),B) =
    mul(inv(A),mul(inv(A),mul(inv(B),inv(A)))))).
