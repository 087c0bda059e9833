% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_10]).
include('axioms/orders.ax', [reflexive, transitive, adjoint, interior]).
include('axioms/relations.ax', [within_transitive, both, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: (subset(A,minus(B,B)) => union(minus(B,inter(A,A)),C) =
    union(union(B,A),union(A,C)))).
