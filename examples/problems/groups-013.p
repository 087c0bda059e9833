% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_2, groups_5, groups_7]).
include('axioms/orders.ax', [reflexive, antisymmetric, adjoint, supremum]).
include('axioms/lattices.ax', [meet_commutes, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (inv(conj(A,B)) = conj(mul(C,C),A) =>
    mul(mul(B,inv(A)),mul(mul(inv(C),mul(inv(C),B)),inv(A))) =
    mul(A,mul(mul(B,mul(B,mul(inv(A),C))),C)))).
