% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_4, groups_6, groups_7, groups_12]).
include('axioms/relations.ax', [compose_left, compose_right, converse_monotone, modular]).
include('axioms/sets.ax', [extensionality, minus, empty, powerset]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(inv(A),B) = conj(mul(A,B),inv(A)) & inv(mul(B,B)) = mul(mul(C,B),inv(C))) =>
    conj(mul(conj(conj(mul(inv(B),inv(A)),inv(A)),inv(B)),mul(inv(B),C)),inv(B)) =
    mul(mul(inv(A),B),mul(A,conj(mul(mul(A,C),comm(B,C)),B))))).
