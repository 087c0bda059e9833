% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_7, relations_8, relations_11]).
include('axioms/groups.ax', [left_unit, left_inverse]).
include('axioms/orders.ax', [antisymmetric, interior]).
fof(goal, conjecture,
    ![A,B,C]:
    within(both(both(A,B),compose(A,C)),compose(A,compose(converse(A),both(A,compose(converse(converse(A)),C)))))).
