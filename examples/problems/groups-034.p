% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_6]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_associates, meet_absorbs]).
include('axioms/sets.ax', [union, inter, empty]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,conj(B,C)) = inv(mul(mul(B,C),mul(conj(C,B),A))) & inv(conj(A,C)) =
    conj(mul(A,B),inv(inv(mul(C,B))))) =>
    mul(mul(mul(B,C),conj(mul(C,mul(mul(A,mul(mul(mul(mul(mul(B,C),C),mul(mul(B,C),B)),mul(inv(C),inv(A))),C)),conj(mul(inv(B),C),B))),A)),mul(conj(inv(B),C),A))
    =
    mul(mul(B,mul(C,inv(A))),mul(conj(mul(mul(C,conj(mul(inv(C),inv(A)),inv(B))),mul(inv(A),inv(B))),inv(C)),mul(mul(B,inv(C)),mul(mul(inv(C),A),mul(mul(mul(C,inv(B)),comm(C,inv(A))),inv(A)))))))).
