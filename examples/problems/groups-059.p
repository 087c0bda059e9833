% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_11]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(mul(A,A),B) = conj(A,conj(A,B)) & conj(B,mul(B,C)) = inv(conj(C,B))) =>
    mul(mul(inv(B),A),mul(mul(mul(A,B),B),mul(C,mul(inv(B),C)))) =
    mul(mul(mul(inv(A),B),mul(A,conj(inv(B),C))),mul(inv(B),inv(B))))).
