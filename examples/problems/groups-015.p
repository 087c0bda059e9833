% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_6]).
include('axioms/relations.ax', [compose_associates, converse_twice]).
include('axioms/lattices.ax', [join_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,conj(B,A)) = conj(conj(A,C),mul(B,inv(C))) & conj(C,mul(B,B)) =
    mul(inv(conj(A,C)),mul(A,C))) =>
    mul(mul(mul(mul(mul(mul(A,mul(mul(A,mul(B,inv(C))),mul(A,C))),inv(B)),conj(C,B)),conj(mul(inv(A),inv(A)),C)),mul(mul(B,B),inv(C))),conj(mul(inv(C),inv(B)),A))
    =
    mul(mul(conj(B,A),conj(conj(mul(inv(C),A),B),inv(C))),conj(mul(mul(mul(mul(A,C),mul(inv(B),C)),mul(B,B)),mul(inv(C),mul(mul(inv(A),inv(C)),inv(B)))),inv(A))))).
