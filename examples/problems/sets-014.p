% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_9, sets_12]).
include('axioms/lattices.ax', [meet_commutes, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: inter(union(A,union(A,B)),minus(C,A)) = inter(inter(B,C),minus(B,A))).
