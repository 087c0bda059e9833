% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1]).
include('axioms/groups.ax', [associative, left_inverse, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,meet(A,B)) =>
    below(meet(meet(meet(B,C),C),meet(meet(A,D),A)),meet(meet(meet(B,meet(C,C)),D),meet(A,B))))).
