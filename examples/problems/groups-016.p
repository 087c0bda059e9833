% An equation about products, conjugates and commutators in a group, given one hypothesis.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_3, groups_9]).
include('axioms/orders.ax', [transitive, adjoint, supremum]).
fof(goal, conjecture, ![A,B,C]: (inv(conj(A,B)) = conj(A,C) => conj(A,C) = conj(inv(A),B))).
