% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_4, relations_10, relations_11]).
include('axioms/orders.ax', [closure, interior]).
include('axioms/groups.ax', [left_inverse, conjugate, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: (within(A,both(B,C)) =>
    within(compose(A,both(D,B)),both(compose(B,D),compose(C,D))))).
