% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_4, relations_5, relations_10, relations_12]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, below]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,both(A,B)) =>
    within(compose(compose(A,both(B,A)),C),compose(A,compose(both(both(B,A),B),C))))).
