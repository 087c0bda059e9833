% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_7, lattices_9, lattices_10, lattices_11]).
include('axioms/orders.ax', [antisymmetric, supremum]).
include('axioms/relations.ax', [within_reflexive, converse_twice]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(B,A)) & below(B,join(C,D)) & below(B,join(D,B)) &
    below(join(D,B),join(B,B))) =>
    below(join(meet(D,meet(A,D)),join(meet(join(A,C),meet(A,A)),B)),join(meet(D,A),join(join(C,join(D,A)),join(C,join(B,B))))))).
