% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_3, lattices_10]).
include('axioms/orders.ax', [antisymmetric, supremum]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,meet(B,B)) =>
    below(join(join(join(B,A),meet(A,C)),meet(A,D)),join(A,join(meet(B,C),join(A,B)))))).
