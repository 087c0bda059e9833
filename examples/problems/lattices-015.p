% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2]).
include('axioms/orders.ax', [antisymmetric, adjoint, supremum]).
fof(goal, conjecture,
    ![A,B,C]: (below(A,join(B,C)) => below(meet(join(A,join(A,A)),A),join(C,join(B,join(A,A)))))).
