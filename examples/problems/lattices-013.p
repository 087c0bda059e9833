% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_4]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
include('axioms/relations.ax', [within_reflexive, compose_right]).
fof(goal, conjecture, ![A,B,C]: below(meet(meet(A,B),C),meet(meet(B,C),A))).
