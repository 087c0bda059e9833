% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5]).
include('axioms/lattices.ax', [meet_commutes, meet_associates, join_associates, below]).
include('axioms/groups.ax', [left_unit, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,compose(B,C)) & within(B,converse(A))) =>
    within(converse(compose(A,compose(D,both(B,A)))),compose(converse(compose(B,C)),compose(converse(D),converse(A)))))).
