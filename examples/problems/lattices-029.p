% An inequality about meets and joins in a lattice.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_5, lattices_7]).
include('axioms/relations.ax', [within_reflexive, converse_compose]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]:
    below(join(meet(meet(A,B),A),meet(C,join(D,D))),meet(join(meet(join(D,D),C),A),join(C,meet(B,join(B,A)))))).
