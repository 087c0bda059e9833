% An equation about unions, intersections and differences of sets, given several hypotheses.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_2, sets_12]).
include('axioms/groups.ax', [associative, left_unit, commutator]).
fof(goal, conjecture,
    ![A,B,C,D]: ((subset(A,union(B,C)) & subset(C,inter(C,B))) =>
    union(D,union(union(A,B),minus(C,B))) = union(union(B,D),inter(D,C)))).
