% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_11]).
include('axioms/lattices.ax', [meet_commutes, join_associates, below]).
include('axioms/sets.ax', [subset, inter, minus, empty]).
fof(goal, conjecture,
    ![A,B,C]: (conj(A,mul(B,A)) = conj(mul(C,C),A) => conj(mul(mul(inv(C),inv(C)),inv(B)),inv(B)) =
    mul(inv(A),mul(mul(C,C),mul(inv(B),inv(A)))))).
