% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5]).
include('axioms/relations.ax', [compose_left, converse_monotone, modular]).
include('axioms/sets.ax', [subset, union, empty, powerset]).
fof(goal, conjecture,
    ![A,B,C]: ((below(join(A,A),meet(A,B)) & below(meet(A,B),meet(B,A))) =>
    below(join(meet(meet(C,A),B),join(A,A)),meet(join(meet(B,A),B),join(C,meet(A,B)))))).
