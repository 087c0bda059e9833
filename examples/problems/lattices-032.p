% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_4, lattices_5, lattices_7]).
include('axioms/relations.ax', [both, compose_left, converse_compose, converse_monotone]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(join(A,B),join(A,C)) =>
    below(meet(join(A,B),join(C,meet(D,B))),meet(join(C,A),meet(join(D,C),join(C,B)))))).
