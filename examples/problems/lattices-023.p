% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_8, lattices_9]).
include('axioms/groups.ax', [associative, conjugate]).
fof(goal, conjecture, ![A,B,C,D]: below(meet(meet(A,B),C),meet(A,meet(B,join(C,D))))).
