% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_12]).
include('axioms/relations.ax', [both, compose_associates, compose_left, compose_right]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(conj(A,B),A) = inv(inv(inv(A))) & conj(C,mul(B,C)) = conj(C,mul(A,mul(C,B)))) =>
    conj(mul(mul(conj(conj(mul(inv(B),A),B),A),mul(B,inv(C))),inv(B)),A) =
    conj(mul(conj(conj(inv(C),B),C),mul(inv(B),mul(conj(inv(A),C),inv(A)))),inv(B)))).
