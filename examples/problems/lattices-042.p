% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_9]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
include('axioms/relations.ax', [converse_twice, converse_compose, converse_monotone, modular]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(meet(A,B),meet(A,C)) & below(C,join(D,A)) & below(A,join(C,A))) =>
    below(meet(meet(C,meet(A,B)),meet(join(D,A),join(D,A))),meet(join(A,D),meet(C,join(join(meet(join(A,D),A),C),A)))))).
