% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_3, groups_11]).
include('axioms/orders.ax', [reflexive, transitive, adjoint, interior]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(conj(A,B)) = inv(conj(conj(C,A),inv(conj(C,C)))) & mul(inv(C),C) =
    mul(inv(conj(C,A)),inv(inv(C)))) =>
    mul(mul(mul(inv(B),inv(A)),inv(C)),mul(conj(conj(C,A),A),mul(inv(C),inv(B)))) =
    mul(mul(mul(A,inv(C)),mul(inv(A),inv(B))),mul(conj(inv(B),C),conj(inv(C),A))))).
