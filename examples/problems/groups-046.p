% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_7, groups_9]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, below]).
include('axioms/orders.ax', [antisymmetric, closure]).
fof(goal, conjecture,
    ![A,B]: (mul(mul(A,B),B) = inv(inv(A)) => mul(inv(B),mul(inv(B),A)) =
    mul(mul(A,inv(B)),inv(B)))).
