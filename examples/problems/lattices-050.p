% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_4, lattices_11, lattices_12]).
include('axioms/orders.ax', [antisymmetric, transitive, closure]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C,D]:
    below(join(meet(meet(A,B),join(join(C,B),D)),A),join(A,meet(join(A,C),meet(join(B,C),join(C,join(join(C,B),D))))))).
