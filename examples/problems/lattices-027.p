% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_9, lattices_11]).
include('axioms/sets.ax', [subset, inter]).
include('axioms/orders.ax', [transitive, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,B)) & below(meet(B,B),join(C,D))) =>
    below(meet(join(A,join(A,C)),meet(B,C)),join(A,join(join(D,C),C))))).
