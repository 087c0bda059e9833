% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_4]).
include('axioms/relations.ax', [compose_left, compose_right, converse_twice, converse_compose]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,inv(B)) = mul(B,conj(inv(A),C)) & mul(C,conj(B,B)) = conj(C,inv(conj(B,A))))
    => mul(conj(conj(A,C),B),mul(mul(A,C),conj(B,A))) =
    mul(mul(mul(inv(A),B),mul(A,mul(C,inv(B)))),conj(conj(B,A),C)))).
