% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_10]).
include('axioms/sets.ax', [subset, extensionality, inter]).
include('axioms/groups.ax', [conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,B)) & below(C,join(B,A))) =>
    below(meet(meet(meet(A,C),C),join(D,D)),meet(meet(meet(join(B,A),C),join(D,D)),meet(B,B))))).
