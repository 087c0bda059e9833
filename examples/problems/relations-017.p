% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_9, relations_10]).
include('axioms/sets.ax', [subset, extensionality, inter, empty]).
include('axioms/lattices.ax', [join_commutes, join_associates, join_absorbs, below]).
fof(goal, conjecture,
    ![A,B,C]: ((within(both(A,B),compose(C,B)) & within(converse(C),converse(B))) =>
    within(both(both(B,A),converse(converse(A))),compose(C,compose(converse(C),both(A,compose(converse(converse(B)),B))))))).
