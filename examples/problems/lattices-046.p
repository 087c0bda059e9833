% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_7, lattices_11]).
include('axioms/relations.ax', [compose_left, compose_right]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,join(B,B)) =>
    below(join(join(C,B),join(meet(B,B),B)),join(join(join(C,B),join(B,meet(join(join(B,B),B),B))),D)))).
