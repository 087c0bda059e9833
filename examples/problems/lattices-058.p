% An inequality about meets and joins in a lattice, given several hypotheses.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_6, lattices_10]).
include('axioms/relations.ax', [within_transitive, compose_associates, converse_compose]).
include('axioms/groups.ax', [left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: ((below(meet(A,A),join(B,A)) & below(join(B,A),join(A,A))) =>
    below(join(meet(meet(A,A),A),meet(C,join(A,B))),meet(meet(join(A,C),join(A,join(A,C))),join(A,join(B,A)))))).
