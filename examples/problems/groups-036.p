% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_4, groups_11]).
include('axioms/orders.ax', [adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(mul(A,B)) = conj(B,conj(A,inv(C))) & conj(B,mul(B,B)) =
    mul(conj(A,B),conj(B,A))) =>
    mul(mul(conj(inv(A),B),mul(mul(B,mul(inv(A),C)),mul(A,mul(inv(C),A)))),mul(B,C)) =
    mul(mul(mul(B,mul(mul(A,B),C)),mul(inv(A),inv(C))),mul(mul(B,B),mul(C,mul(A,A)))))).
