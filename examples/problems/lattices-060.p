% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_2, lattices_6]).
include('axioms/sets.ax', [subset, extensionality, union, empty]).
include('axioms/orders.ax', [reflexive, transitive, supremum]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(A,B)) & below(A,join(C,C)) & below(D,join(C,B))) =>
    below(join(join(D,meet(D,D)),meet(meet(A,meet(A,meet(A,A))),meet(D,C))),join(meet(meet(meet(A,join(C,C)),D),C),meet(join(D,D),join(join(join(C,B),B),D)))))).
