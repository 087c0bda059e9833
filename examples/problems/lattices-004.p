% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3, lattices_6, lattices_7]).
include('axioms/orders.ax', [adjoint, closure]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(join(A,B),meet(A,A)) & below(C,meet(A,A))) =>
    below(meet(meet(join(D,C),A),join(join(A,B),meet(C,B))),meet(meet(join(meet(A,A),D),A),meet(join(C,A),join(B,meet(A,A))))))).
