% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_8]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: (below(A,meet(A,B)) =>
    below(meet(meet(C,B),join(A,A)),meet(C,meet(join(A,A),join(B,A)))))).
