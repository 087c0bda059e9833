% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_3]).
include('axioms/orders.ax', [transitive, closure, supremum]).
include('axioms/relations.ax', [compose_associates, compose_left, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,mul(B,C)) = conj(A,inv(conj(conj(A,A),A))) & mul(A,mul(B,A)) =
    mul(mul(C,C),inv(inv(B)))) =>
    mul(B,mul(mul(conj(mul(inv(A),inv(A)),inv(C)),inv(B)),mul(mul(A,mul(A,inv(C))),A))) =
    mul(mul(inv(A),mul(C,C)),conj(mul(inv(A),mul(mul(inv(B),C),mul(B,inv(A)))),inv(B))))).
