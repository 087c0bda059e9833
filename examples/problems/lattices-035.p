% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_5, lattices_12]).
include('axioms/groups.ax', [left_unit, left_inverse]).
include('axioms/relations.ax', [within_transitive, both, compose_left]).
fof(goal, conjecture,
    ![A,B,C,D]: ((below(A,meet(A,A)) & below(B,join(B,A)) & below(C,join(B,A))) =>
    below(meet(join(join(B,A),meet(join(B,C),A)),meet(join(A,B),A)),meet(join(join(join(join(join(B,A),B),A),B),A),meet(join(join(B,D),A),meet(A,A)))))).
