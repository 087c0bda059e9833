% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_9]).
include('axioms/orders.ax', [reflexive, antisymmetric, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,A),A) = mul(mul(A,B),conj(B,C)) & mul(mul(C,A),B) =
    inv(conj(mul(A,B),C))) =>
    mul(mul(A,A),mul(mul(mul(A,mul(B,inv(C))),A),mul(mul(mul(B,C),mul(inv(B),A)),A))) =
    conj(conj(mul(conj(mul(mul(inv(C),inv(C)),inv(C)),A),mul(B,C)),B),C))).
