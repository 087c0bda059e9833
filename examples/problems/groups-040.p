% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_1, groups_6, groups_9]).
include('axioms/sets.ax', [subset, extensionality, minus]).
include('axioms/lattices.ax', [meet_associates, below]).
fof(goal, conjecture,
    ![A,B]: (inv(mul(A,B)) = conj(B,A) => mul(inv(A),B) = mul(inv(B),mul(inv(A),inv(A))))).
