% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_7]).
include('axioms/sets.ax', [subset, extensionality, union]).
include('axioms/relations.ax', [compose_left, converse_monotone, modular]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(B,C)) & below(meet(B,A),join(C,A)) & below(D,join(D,B)) &
    below(join(D,B),join(A,A))) =>
    below(meet(join(meet(meet(meet(D,A),B),meet(B,A)),A),meet(A,join(A,C))),join(A,meet(meet(join(C,B),meet(join(A,A),B)),join(C,A)))))).
