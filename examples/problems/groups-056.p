% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_4, groups_5, groups_6, groups_8]).
include('axioms/relations.ax', [within_transitive, converse_monotone]).
include('axioms/orders.ax', [adjoint, closure]).
fof(goal, conjecture,
    ![A,B]: (conj(conj(A,B),A) = conj(A,inv(B)) => mul(conj(conj(B,A),B),A) =
    mul(conj(mul(mul(A,B),A),inv(B)),inv(A)))).
