% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_6, relations_9, relations_12]).
include('axioms/sets.ax', [minus, empty, powerset]).
include('axioms/groups.ax', [associative, left_unit, left_inverse]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(compose(A,B),compose(B,B)) & within(B,both(C,D))) =>
    within(both(converse(converse(converse(A))),compose(B,B)),compose(B,both(compose(converse(B),converse(B)),both(C,D)))))).
