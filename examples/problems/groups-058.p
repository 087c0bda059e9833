% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_9, groups_12]).
include('axioms/orders.ax', [reflexive, adjoint, closure]).
fof(goal, conjecture,
    ![A,B]: ((inv(mul(A,B)) = conj(inv(A),B) & conj(B,inv(A)) = inv(mul(B,A))) =>
    mul(inv(B),mul(inv(B),mul(mul(inv(A),inv(A)),mul(B,inv(A))))) =
    mul(inv(B),mul(mul(inv(A),mul(inv(A),mul(B,inv(A)))),inv(B))))).
