% An equation about unions, intersections and differences of sets.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_6, sets_7, sets_8, sets_9]).
include('axioms/orders.ax', [antisymmetric, transitive, interior]).
include('axioms/lattices.ax', [meet_associates, join_associates]).
fof(goal, conjecture, ![A,B,C]: inter(minus(A,B),inter(C,A)) = inter(minus(A,B),union(C,C))).
