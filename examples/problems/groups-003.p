% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5, groups_6]).
include('axioms/relations.ax', [compose_associates, converse_compose, converse_monotone]).
include('axioms/lattices.ax', [meet_associates, join_associates, join_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,inv(B)) = conj(mul(B,B),inv(A)) & conj(mul(B,A),C) = conj(inv(mul(C,A)),B))
    => mul(mul(A,mul(B,B)),mul(mul(conj(C,A),mul(mul(C,A),mul(B,mul(mul(inv(C),A),B)))),B)) =
    mul(mul(mul(mul(B,A),inv(C)),mul(mul(inv(B),A),mul(inv(B),inv(C)))),mul(mul(mul(B,A),C),mul(mul(mul(inv(B),C),inv(B)),A))))).
