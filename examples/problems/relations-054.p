% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_7, relations_11]).
include('axioms/groups.ax', [associative, left_unit, left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,compose(A,A)) =>
    within(both(both(compose(A,A),B),C),compose(A,compose(A,both(compose(converse(A),B),A)))))).
