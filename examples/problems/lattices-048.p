% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3, lattices_5, lattices_6]).
include('axioms/orders.ax', [adjoint, interior, supremum]).
include('axioms/sets.ax', [union, inter]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(A,meet(A,D)) & below(meet(A,D),join(C,A)) &
    below(A,join(B,B))) =>
    below(meet(meet(B,meet(join(D,A),B)),meet(join(A,C),join(A,join(A,A)))),meet(join(join(B,B),C),meet(join(A,join(A,join(A,meet(B,C)))),B))))).
