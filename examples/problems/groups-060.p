% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5]).
include('axioms/lattices.ax', [join_associates, join_absorbs, below]).
include('axioms/sets.ax', [subset, union, inter, minus]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,A),B) = inv(conj(conj(B,C),mul(A,A))) & conj(C,conj(A,A)) =
    conj(conj(A,mul(B,B)),inv(C))) =>
    mul(mul(mul(inv(B),mul(A,A)),mul(B,mul(inv(A),inv(A)))),mul(mul(conj(conj(mul(C,C),A),C),mul(conj(conj(mul(inv(A),inv(A)),B),B),inv(C))),mul(inv(B),mul(mul(mul(C,A),mul(A,inv(B))),inv(A)))))
    =
    conj(conj(mul(mul(mul(inv(C),inv(B)),mul(inv(B),mul(C,A))),mul(conj(inv(B),inv(A)),mul(inv(A),conj(mul(mul(mul(inv(B),mul(inv(B),A)),mul(mul(A,A),mul(B,mul(B,mul(mul(inv(C),inv(A)),inv(C)))))),inv(C)),inv(C))))),A),A))).
