% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_3]).
include('axioms/groups.ax', [left_inverse, conjugate]).
include('axioms/lattices.ax', [meet_associates, join_associates]).
fof(goal, conjecture,
    ![A,B,C]: (subset(A,minus(B,A)) => minus(minus(B,A),inter(C,A)) = union(inter(C,B),B))).
