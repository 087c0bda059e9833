% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_5, relations_6, relations_9]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
include('axioms/sets.ax', [extensionality, powerset]).
fof(goal, conjecture,
    ![A,B,C]: ((within(both(A,B),both(C,A)) & within(converse(C),compose(A,A))) =>
    within(compose(converse(C),both(B,compose(A,both(A,B)))),compose(compose(A,compose(A,A)),both(C,A))))).
