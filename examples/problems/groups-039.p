% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_2, groups_5, groups_9]).
include('axioms/lattices.ax', [join_commutes, meet_associates, below]).
include('axioms/orders.ax', [antisymmetric, transitive, closure, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(A,conj(A,B)) = mul(mul(C,B),inv(conj(inv(C),A))) & conj(inv(C),A) =
    conj(conj(C,conj(C,A)),mul(inv(A),A))) =>
    mul(conj(B,inv(C)),mul(mul(inv(B),inv(C)),mul(conj(mul(mul(mul(mul(inv(C),A),inv(C)),inv(C)),inv(A)),C),mul(B,inv(A)))))
    =
    mul(mul(mul(mul(A,inv(B)),A),mul(mul(B,inv(A)),inv(C))),mul(A,conj(mul(mul(conj(mul(C,C),A),inv(C)),inv(A)),inv(C)))))).
