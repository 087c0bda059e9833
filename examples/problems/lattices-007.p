% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_9, lattices_12]).
include('axioms/groups.ax', [conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,join(A,B)) & below(C,meet(B,C)) & below(A,join(A,C)) & below(C,join(B,A)))
    =>
    below(join(join(C,join(join(A,C),C)),join(B,join(meet(D,A),C))),join(join(B,D),join(join(meet(B,C),join(join(A,B),join(C,join(A,B)))),C))))).
