% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4]).
include('axioms/orders.ax', [interior, supremum]).
include('axioms/lattices.ax', [meet_commutes, join_associates, join_absorbs]).
fof(goal, conjecture,
    ![A,B,C]: (subset(union(A,B),minus(C,C)) => union(union(C,B),inter(C,C)) =
    inter(minus(C,A),union(A,C)))).
