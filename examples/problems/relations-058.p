% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_6, relations_7, relations_11]).
include('axioms/lattices.ax', [meet_absorbs, below]).
include('axioms/orders.ax', [reflexive, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C]: ((within(A,both(B,C)) & within(C,converse(C))) =>
    within(both(converse(both(C,B)),compose(A,compose(A,A))),both(converse(converse(C)),compose(compose(A,B),both(A,compose(converse(B),compose(C,A)))))))).
