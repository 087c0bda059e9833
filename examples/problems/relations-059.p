% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_7, relations_9, relations_12]).
include('axioms/lattices.ax', [meet_commutes, meet_associates]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(B,A)) & within(converse(A),converse(B))) =>
    within(converse(both(compose(A,C),compose(B,D))),compose(converse(both(C,compose(converse(B),compose(B,D)))),converse(both(A,B)))))).
