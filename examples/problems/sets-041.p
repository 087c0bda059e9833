% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_7, sets_11, sets_12]).
include('axioms/orders.ax', [reflexive, antisymmetric, transitive]).
fof(goal, conjecture,
    ![A,B,C,D]: (subset(A,union(B,B)) => inter(inter(B,B),inter(C,inter(A,C))) =
    inter(union(A,minus(D,D)),C))).
