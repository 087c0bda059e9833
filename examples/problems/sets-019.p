% An inequality about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_2, sets_5, sets_6]).
include('axioms/groups.ax', [associative, commutator]).
include('axioms/lattices.ax', [join_associates, below]).
fof(goal, conjecture, ![A,B,C]: subset(inter(A,union(B,C)),union(A,inter(A,A)))).
