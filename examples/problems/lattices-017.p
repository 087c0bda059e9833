% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_12]).
include('axioms/sets.ax', [inter, minus, empty, powerset]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(meet(A,B),meet(C,B)) & below(join(B,B),join(C,A)) & below(A,meet(D,C)) &
    below(C,join(A,B))) =>
    below(meet(join(join(meet(A,B),A),A),join(join(C,B),join(B,join(B,A)))),meet(join(join(C,D),join(B,join(join(C,A),A))),join(meet(join(A,B),B),join(A,D)))))).
