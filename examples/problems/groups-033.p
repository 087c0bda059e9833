% An equation about products, conjugates and commutators in a group, given several hypotheses.
% Status : Theorem
include('axioms/groups.ax').
include('axioms/groups-lemmas.ax', [groups_11]).
include('axioms/relations.ax', [both, compose_associates, compose_right, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((conj(A,inv(B)) = conj(inv(A),inv(mul(C,B))) & conj(B,inv(C)) =
    conj(B,mul(B,inv(conj(A,A))))) =>
    mul(mul(inv(B),mul(mul(mul(C,inv(A)),mul(inv(C),B)),A)),mul(C,mul(mul(mul(inv(B),inv(C)),mul(A,C)),conj(mul(A,A),inv(B)))))
    =
    mul(comm(A,B),mul(mul(inv(A),mul(C,mul(mul(inv(A),B),mul(inv(A),C)))),mul(mul(mul(inv(B),mul(inv(C),A)),inv(B)),inv(A)))))).
