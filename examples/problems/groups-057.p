% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_2, groups_6]).
include('axioms/sets.ax', [union, inter, powerset]).
include('axioms/orders.ax', [reflexive, transitive, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((inv(conj(A,A)) = conj(mul(mul(B,B),B),mul(A,A)) & conj(A,mul(C,C)) =
    mul(mul(A,A),inv(conj(C,C)))) =>
    mul(mul(mul(B,inv(C)),inv(C)),conj(mul(mul(mul(C,mul(C,C)),C),mul(mul(mul(inv(A),mul(inv(A),inv(C))),inv(C)),mul(A,mul(C,C)))),inv(A)))
    =
    mul(conj(mul(mul(inv(B),A),mul(A,mul(mul(A,mul(inv(C),mul(inv(C),inv(C)))),mul(inv(A),inv(C))))),B),mul(mul(B,B),mul(mul(C,C),A))))).
