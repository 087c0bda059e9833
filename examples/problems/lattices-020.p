% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3]).
include('axioms/relations.ax', [within_transitive, both, converse_compose, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C]: ((below(join(A,B),meet(A,C)) & below(B,meet(A,C)) & below(A,join(A,B))) =>
    below(join(meet(B,join(B,join(C,B))),join(join(A,B),B)),join(meet(join(B,join(A,B)),join(join(A,B),join(B,join(C,B)))),meet(A,C))))).
