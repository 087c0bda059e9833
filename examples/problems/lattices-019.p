% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_12]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, conjugate]).
fof(goal, conjecture, ![A,B,C]: below(meet(A,meet(B,B)),meet(A,meet(join(B,C),join(B,C))))).
