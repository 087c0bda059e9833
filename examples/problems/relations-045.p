% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_1]).
include('axioms/lattices.ax', [join_associates, below]).
include('axioms/groups.ax', [left_inverse, conjugate]).
fof(goal, conjecture,
    ![A,B,C]: within(both(converse(A),compose(B,C)),compose(B,both(converse(compose(A,B)),C)))).
