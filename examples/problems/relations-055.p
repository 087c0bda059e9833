% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_7, relations_10, relations_12]).
include('axioms/lattices.ax', [meet_absorbs, below]).
include('axioms/groups.ax', [left_unit, left_inverse, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: (within(compose(A,A),compose(A,B)) =>
    within(compose(compose(C,A),A),compose(compose(C,A),B)))).
