% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_10]).
include('axioms/orders.ax', [reflexive, antisymmetric, interior, supremum]).
include('axioms/sets.ax', [subset, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(A,mul(A,B)) = conj(inv(B),inv(conj(C,A))) & mul(mul(C,C),B) =
    conj(C,inv(mul(A,conj(B,C))))) =>
    conj(conj(mul(mul(mul(inv(C),mul(mul(inv(C),A),inv(C))),mul(mul(B,C),mul(mul(inv(B),inv(C)),A))),mul(mul(inv(C),B),mul(mul(C,inv(B)),mul(C,A)))),B),inv(A))
    =
    mul(mul(inv(B),mul(inv(A),mul(mul(inv(A),inv(A)),mul(mul(mul(C,mul(C,mul(conj(inv(B),inv(A)),mul(inv(C),A)))),mul(inv(B),mul(inv(A),inv(A)))),mul(mul(inv(B),inv(B)),inv(B)))))),mul(inv(A),inv(C))))).
