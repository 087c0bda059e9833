% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_6]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, join_associates, below]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C]: (within(compose(A,B),both(C,A)) =>
    within(compose(compose(A,A),compose(A,B)),compose(A,compose(A,A))))).
