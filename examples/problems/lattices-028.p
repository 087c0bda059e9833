% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_10]).
include('axioms/sets.ax', [subset, union, empty]).
include('axioms/relations.ax', [compose_associates, compose_right]).
fof(goal, conjecture,
    ![A,B]: (below(A,meet(A,B)) =>
    below(meet(meet(B,A),join(B,A)),meet(meet(B,join(B,A)),meet(A,B))))).
