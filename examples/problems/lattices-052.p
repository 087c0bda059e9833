% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_8, lattices_9]).
include('axioms/sets.ax', [subset, extensionality, minus, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(join(C,A),join(C,D))) =>
    below(meet(meet(meet(join(D,B),A),meet(join(B,D),join(C,A))),meet(C,D)),meet(meet(D,C),meet(meet(join(D,B),meet(B,C)),join(C,D)))))).
