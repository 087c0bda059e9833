% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_7]).
include('axioms/groups.ax', [associative, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: (below(join(A,A),join(B,B)) =>
    below(meet(meet(C,B),join(A,A)),meet(join(A,C),join(B,B))))).
