% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_3]).
include('axioms/relations.ax', [within_reflexive, compose_right, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(meet(B,D),meet(B,C))) =>
    below(meet(join(join(A,A),join(join(C,B),join(C,C))),meet(B,meet(D,C))),join(meet(join(join(join(A,B),B),C),join(join(A,C),join(B,C))),join(C,join(C,C)))))).
