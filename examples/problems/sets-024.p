% An equation about unions, intersections and differences of sets, given several hypotheses.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_9, sets_12]).
include('axioms/lattices.ax', [join_commutes, meet_associates, join_associates, meet_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: ((subset(A,inter(B,A)) & subset(union(C,B),union(A,A))) =>
    union(C,inter(B,union(C,B))) = inter(inter(A,A),inter(A,B)))).
