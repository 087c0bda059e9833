% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_7]).
include('axioms/groups.ax', [associative, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,meet(B,A)) =>
    below(meet(meet(C,meet(D,B)),join(join(A,B),D)),meet(B,meet(join(join(B,B),D),join(join(A,B),D)))))).
