% An inequality about compositions and converses of binary relations, given one hypothesis.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_10]).
include('axioms/lattices.ax', [meet_commutes, meet_absorbs]).
include('axioms/groups.ax', [left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B,C]: (within(A,converse(B)) =>
    within(both(compose(C,A),A),both(compose(C,converse(B)),A)))).
