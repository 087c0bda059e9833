% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_10]).
include('axioms/groups.ax', [left_unit, conjugate]).
include('axioms/orders.ax', [reflexive, antisymmetric, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,meet(B,C)) => below(meet(meet(A,D),meet(B,A)),meet(meet(D,A),B)))).
