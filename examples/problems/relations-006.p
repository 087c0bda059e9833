% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_4, relations_7, relations_8]).
include('axioms/groups.ax', [left_unit, left_inverse]).
include('axioms/lattices.ax', [join_associates, meet_absorbs, join_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((within(A,both(B,A)) & within(A,compose(B,B))) =>
    within(compose(compose(C,converse(A)),converse(A)),compose(C,converse(compose(B,compose(B,B))))))).
