% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_5, groups_9, groups_10, groups_12]).
include('axioms/lattices.ax', [join_commutes, meet_associates]).
include('axioms/sets.ax', [subset, extensionality, minus]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,B),B) = inv(conj(mul(A,B),C)) & mul(conj(C,B),B) =
    conj(A,inv(conj(C,A)))) => mul(conj(mul(mul(B,inv(A)),mul(C,inv(A))),inv(C)),A) =
    mul(mul(mul(A,B),C),conj(mul(A,mul(B,inv(C))),B)))).
