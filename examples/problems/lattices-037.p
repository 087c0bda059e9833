% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3, lattices_8, lattices_10, lattices_12]).
include('axioms/relations.ax', [both, compose_associates, converse_compose]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(join(A,B),meet(B,C)) & below(C,meet(A,A)) & below(C,meet(C,D))) =>
    below(meet(join(C,B),meet(meet(join(A,B),B),join(A,B))),join(meet(meet(join(meet(C,D),B),join(A,B)),meet(B,B)),A)))).
