% An inequality about compositions and converses of binary relations.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_3, relations_6, relations_9]).
include('axioms/sets.ax', [extensionality, union, inter, minus]).
include('axioms/lattices.ax', [join_commutes, meet_associates, join_associates]).
fof(goal, conjecture, ![A,B,C]: within(both(A,both(B,C)),both(both(C,B),A))).
