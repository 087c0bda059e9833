% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_8]).
include('axioms/orders.ax', [reflexive, transitive]).
include('axioms/relations.ax', [within_transitive, compose_left, converse_compose]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(D,meet(B,B)) & below(D,meet(B,A))) =>
    below(meet(meet(A,meet(B,D)),join(B,join(A,join(D,D)))),meet(meet(B,C),join(join(B,A),meet(join(D,B),join(D,A))))))).
