% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_6]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs]).
include('axioms/sets.ax', [union, inter, empty, powerset]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(A,inv(B)) = mul(mul(A,B),B) & mul(C,mul(C,B)) = conj(mul(B,A),A)) =>
    conj(conj(conj(conj(inv(C),B),inv(A)),inv(A)),inv(B)) =
    conj(mul(mul(mul(B,B),mul(B,B)),mul(mul(B,B),inv(C))),inv(A)))).
