% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_2, relations_4]).
include('axioms/lattices.ax', [meet_commutes, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: within(compose(both(A,B),C),compose(A,both(C,compose(converse(A),compose(B,C)))))).
