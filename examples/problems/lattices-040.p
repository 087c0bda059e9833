% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_10]).
include('axioms/groups.ax', [associative, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: ((below(A,join(B,B)) & below(B,meet(A,C))) =>
    below(meet(meet(B,B),meet(meet(A,B),B)),meet(meet(A,C),meet(join(B,B),B))))).
