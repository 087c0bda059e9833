% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_6, lattices_11, lattices_12]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(A,join(B,A)) & below(B,join(B,B))) =>
    below(meet(join(join(join(B,B),D),A),meet(join(C,A),A)),meet(A,meet(join(B,join(join(B,join(B,B)),D)),join(join(join(D,B),B),C)))))).
