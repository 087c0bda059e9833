% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_6, lattices_10, lattices_12]).
include('axioms/sets.ax', [subset, inter, powerset]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(B,C)) & below(C,meet(A,A))) =>
    below(join(join(C,A),meet(D,join(C,A))),join(C,join(meet(D,join(C,A)),join(B,A)))))).
