% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_2, lattices_5, lattices_6, lattices_9]).
include('axioms/sets.ax', [subset, extensionality, union, powerset]).
include('axioms/groups.ax', [left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B,C]: ((below(A,join(B,A)) & below(A,meet(A,B))) =>
    below(join(meet(C,join(A,C)),join(join(A,C),C)),join(join(join(B,meet(A,B)),join(C,join(C,A))),C)))).
