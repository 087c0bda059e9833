% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3]).
include('axioms/relations.ax', [compose_left, converse_twice]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(join(A,B),join(B,C)) & below(B,meet(A,A))) =>
    below(meet(meet(B,meet(A,A)),meet(join(join(A,D),join(A,B)),meet(B,B))),meet(meet(meet(meet(meet(meet(A,A),join(join(join(A,D),B),C)),B),A),B),A)))).
