% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_9]).
include('axioms/orders.ax', [antisymmetric, adjoint, closure]).
include('axioms/lattices.ax', [meet_commutes, join_associates, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((mul(conj(A,B),B) = conj(B,mul(C,A)) & conj(inv(A),A) = conj(A,mul(A,C))) =>
    mul(conj(mul(A,inv(B)),C),mul(mul(A,B),mul(mul(inv(A),inv(A)),inv(C)))) =
    mul(inv(B),mul(inv(B),conj(mul(inv(A),mul(mul(B,inv(A)),mul(inv(C),B))),A))))).
