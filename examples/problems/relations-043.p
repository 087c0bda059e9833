% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_5, relations_6, relations_7]).
include('axioms/lattices.ax', [join_commutes, meet_absorbs, join_absorbs, below]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,converse(B)) & within(C,converse(C))) =>
    within(converse(compose(converse(compose(C,A)),both(D,B))),compose(both(converse(B),converse(D)),compose(converse(C),converse(B)))))).
