% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5, groups_7, groups_10]).
include('axioms/sets.ax', [extensionality, union, empty, powerset]).
include('axioms/orders.ax', [reflexive, transitive, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(A,conj(A,B)) = conj(mul(conj(C,conj(A,B)),C),A) & inv(mul(B,C)) =
    inv(conj(mul(B,A),conj(C,A)))) =>
    mul(mul(mul(inv(C),inv(B)),mul(mul(A,B),mul(mul(mul(A,A),mul(inv(B),A)),B))),mul(inv(A),mul(mul(inv(C),mul(A,A)),mul(mul(A,mul(mul(mul(inv(C),mul(inv(B),A)),B),mul(A,A))),conj(A,B)))))
    =
    conj(mul(mul(mul(inv(A),inv(B)),mul(conj(mul(B,mul(mul(C,inv(B)),C)),A),mul(mul(B,C),mul(A,conj(conj(mul(B,mul(mul(C,inv(B)),C)),A),B))))),mul(C,C)),A))).
