% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_6, groups_10]).
include('axioms/orders.ax', [reflexive, antisymmetric, supremum]).
include('axioms/relations.ax', [within_reflexive, compose_right, converse_twice, converse_compose]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(mul(A,A)) = conj(inv(B),conj(C,B)) & mul(C,inv(C)) = inv(mul(C,conj(C,A)))) =>
    conj(mul(mul(conj(conj(inv(C),inv(B)),inv(C)),conj(C,B)),mul(C,C)),inv(B)) =
    mul(mul(mul(B,mul(C,B)),inv(A)),mul(inv(C),mul(conj(mul(inv(B),mul(inv(C),inv(B))),inv(A)),mul(inv(C),A)))))).
