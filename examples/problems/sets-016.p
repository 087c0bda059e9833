% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_8, sets_11]).
include('axioms/lattices.ax', [meet_commutes, join_commutes, meet_associates, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (subset(inter(A,A),inter(B,B)) => union(union(C,C),union(B,A)) =
    union(inter(C,B),union(B,C)))).
