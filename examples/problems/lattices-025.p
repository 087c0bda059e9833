% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_12]).
include('axioms/orders.ax', [antisymmetric, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C]: (below(A,meet(A,B)) =>
    below(meet(join(B,join(C,A)),C),join(meet(join(C,A),join(C,B)),B)))).
