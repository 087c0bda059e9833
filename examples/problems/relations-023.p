% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_5, relations_12]).
include('axioms/lattices.ax', [join_associates, join_absorbs, below]).
include('axioms/orders.ax', [closure, supremum]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(compose(A,B),compose(C,A)) & within(A,both(A,C))) =>
    within(converse(converse(compose(compose(A,B),both(D,D)))),compose(compose(C,both(C,A)),both(D,D))))).
