% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_8]).
include('axioms/relations.ax', [both, compose_associates, converse_twice]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(join(A,B),join(B,C)) & below(join(D,C),join(D,A))) =>
    below(join(join(A,join(join(B,B),C)),join(join(C,D),B)),join(join(join(join(join(D,A),B),C),join(B,C)),B)))).
