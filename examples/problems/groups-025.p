% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_4, groups_5, groups_9]).
include('axioms/relations.ax', [within_reflexive, converse_monotone]).
fof(goal, conjecture,
    ![A,B]: (inv(mul(A,A)) = inv(mul(B,B)) => mul(mul(A,inv(B)),inv(B)) =
    mul(mul(inv(B),inv(B)),A))).
