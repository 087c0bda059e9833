% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1, relations_3, relations_12]).
include('axioms/groups.ax', [associative, left_unit]).
include('axioms/lattices.ax', [join_commutes, meet_absorbs]).
fof(goal, conjecture, ![A,B,C]: within(compose(A,both(B,C)),compose(A,C))).
