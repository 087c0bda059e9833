% An equation about unions, intersections and differences of sets, given one hypothesis.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_1, sets_4, sets_5, sets_10]).
include('axioms/orders.ax', [reflexive, antisymmetric, closure]).
include('axioms/lattices.ax', [join_commutes, meet_associates]).
fof(goal, conjecture,
    ![A,B,C]: (subset(A,minus(B,C)) => minus(minus(A,minus(C,B)),inter(C,B)) =
    inter(A,union(inter(A,C),A)))).
