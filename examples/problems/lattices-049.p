% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_1, lattices_2, lattices_5]).
include('axioms/sets.ax', [extensionality, union, inter, minus]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,join(B,C)) =>
    below(meet(join(C,A),meet(join(A,D),D)),meet(meet(join(A,D),D),join(join(B,join(C,A)),C))))).
