% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_3, lattices_11]).
include('axioms/sets.ax', [extensionality, powerset]).
fof(goal, conjecture,
    ![A,B,C]: (below(A,join(B,A)) =>
    below(meet(A,join(join(B,C),A)),meet(A,join(join(B,join(B,A)),C))))).
