% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_11]).
include('axioms/lattices.ax', [join_associates, meet_absorbs]).
include('axioms/orders.ax', [antisymmetric, interior, supremum]).
fof(goal, conjecture,
    ![A,B,C]: within(both(A,compose(B,C)),compose(B,both(C,compose(converse(B),A))))).
