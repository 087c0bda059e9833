% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_8]).
include('axioms/orders.ax', [reflexive, transitive, interior, supremum]).
include('axioms/sets.ax', [extensionality, union, inter, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(B,A)) & within(converse(C),both(D,C))) =>
    within(converse(converse(both(both(A,C),A))),both(converse(converse(A)),converse(D))))).
