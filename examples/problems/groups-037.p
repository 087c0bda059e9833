% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_12]).
include('axioms/lattices.ax', [meet_associates, join_absorbs, below]).
include('axioms/sets.ax', [subset, minus, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(conj(A,B),B) = mul(mul(A,C),inv(inv(C))) & mul(conj(C,A),B) =
    inv(conj(mul(B,A),conj(B,C)))) =>
    mul(mul(mul(inv(B),A),conj(mul(B,mul(mul(mul(mul(inv(A),C),B),mul(A,conj(conj(B,inv(C)),inv(C)))),inv(A))),inv(B))),conj(mul(A,mul(comm(inv(B),C),mul(B,A))),inv(C)))
    =
    mul(mul(mul(conj(mul(C,mul(inv(B),C)),inv(A)),mul(mul(inv(B),conj(mul(mul(B,C),inv(A)),C)),mul(A,mul(B,mul(inv(C),inv(C)))))),mul(conj(inv(B),A),mul(B,mul(mul(inv(A),inv(C)),mul(A,inv(C)))))),inv(B)))).
