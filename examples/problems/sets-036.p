% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5]).
include('axioms/lattices.ax', [meet_associates, below]).
fof(goal, conjecture,
    ![A,B,C]: (subset(union(A,B),minus(B,B)) => union(minus(C,B),minus(C,B)) =
    union(minus(A,C),minus(C,A)))).
