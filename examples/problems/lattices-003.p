% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_12]).
include('axioms/orders.ax', [reflexive, transitive, closure, supremum]).
include('axioms/sets.ax', [minus, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(join(A,B),meet(A,A)) & below(meet(A,B),meet(C,B)) &
    below(join(D,A),meet(C,B)) & below(C,join(D,D))) =>
    below(meet(meet(meet(D,meet(A,B)),join(A,B)),join(D,join(B,join(D,A)))),meet(join(D,join(B,meet(B,join(D,D)))),meet(meet(A,meet(meet(A,B),C)),D))))).
