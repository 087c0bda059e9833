% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_3, sets_4, sets_6]).
include('axioms/relations.ax', [both, compose_left, converse_compose]).
include('axioms/lattices.ax', [join_commutes, join_associates]).
fof(goal, conjecture,
    ![A,B,C]: (subset(A,inter(B,A)) => union(minus(B,minus(B,C)),C) =
    union(C,minus(union(C,A),B)))).
