% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_9]).
include('axioms/orders.ax', [antisymmetric, closure, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(conj(A,B),B) = inv(mul(B,A)) & mul(A,conj(A,B)) = mul(A,conj(B,C))) =>
    mul(A,mul(conj(mul(mul(C,mul(inv(B),A)),A),B),inv(C))) =
    mul(mul(B,mul(B,inv(A))),mul(mul(inv(A),inv(B)),mul(inv(B),mul(inv(B),inv(A))))))).
