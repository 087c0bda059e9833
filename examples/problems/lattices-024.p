% An inequality about meets and joins in a lattice, given one hypothesis.
% Status : Theorem
include('axioms/lattices.ax').
include('axioms/lattices-lemmas.ax', [lattices_7, lattices_12]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate]).
include('axioms/relations.ax', [within_transitive, compose_associates, converse_twice]).
fof(goal, conjecture,
    ![A,B,C,D]: (below(A,join(A,B)) =>
    below(join(join(C,D),join(A,C)),join(C,join(D,join(join(C,A),B)))))).
