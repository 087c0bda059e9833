% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_7, groups_9]).
include('axioms/sets.ax', [subset, inter]).
include('axioms/orders.ax', [transitive, closure, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,B),A) = conj(mul(A,inv(B)),mul(C,B)) & conj(B,conj(A,B)) =
    conj(mul(inv(A),A),inv(B))) => conj(mul(conj(conj(inv(C),B),inv(A)),conj(C,A)),inv(B)) =
    mul(mul(mul(mul(A,A),inv(B)),mul(mul(C,mul(inv(A),inv(B))),mul(inv(A),inv(B)))),mul(inv(B),inv(C))))).
