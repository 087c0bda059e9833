% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_7]).
include('axioms/orders.ax', [reflexive, transitive, adjoint, interior]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(mul(A,B)) = mul(inv(A),inv(B)) & inv(inv(A)) = inv(mul(conj(A,C),A))) =>
    conj(mul(B,mul(mul(A,C),mul(A,mul(inv(C),mul(A,mul(C,B)))))),A) =
    conj(mul(mul(B,inv(A)),mul(conj(mul(inv(A),B),inv(C)),mul(inv(A),C))),inv(A)))).
