% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_6]).
include('axioms/sets.ax', [extensionality, inter, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,compose(B,B)) & within(A,both(C,D))) =>
    within(converse(compose(compose(A,C),both(A,D))),compose(converse(compose(C,compose(B,B))),converse(both(C,D)))))).
