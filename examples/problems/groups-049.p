% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_9]).
include('axioms/relations.ax', [compose_left, compose_right]).
include('axioms/lattices.ax', [join_commutes, meet_associates, join_associates, below]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,mul(B,A)) = inv(conj(inv(A),C)) & mul(mul(C,C),C) = mul(mul(C,B),conj(B,B)))
    =>
    mul(mul(B,conj(mul(mul(C,inv(B)),inv(B)),inv(A))),mul(mul(C,inv(A)),mul(inv(B),mul(inv(B),C))))
    = conj(conj(conj(conj(mul(mul(inv(A),B),inv(C)),inv(C)),inv(A)),B),A))).
