% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_11]).
include('axioms/orders.ax', [antisymmetric, closure, interior, supremum]).
include('axioms/groups.ax', [associative, left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(B,C)) & below(B,meet(A,D))) =>
    below(join(join(join(B,join(D,A)),meet(A,D)),B),join(join(join(meet(A,D),D),join(A,meet(B,C))),B)))).
