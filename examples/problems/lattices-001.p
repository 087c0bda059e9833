% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_5]).
include('axioms/orders.ax', [reflexive, antisymmetric, transitive, adjoint]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,meet(B,C)) =>
    below(meet(join(meet(C,join(D,A)),D),C),meet(join(meet(C,join(D,B)),D),meet(join(D,join(C,D)),C))))).
