% An equation about unions, intersections and differences of sets, given several hypotheses.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_5]).
include('axioms/orders.ax', [reflexive, closure]).
include('axioms/relations.ax', [within_reflexive, compose_left, compose_right, converse_twice]).
fof(goal, conjecture,
    ![A,B,C]: ((subset(A,inter(B,B)) & subset(union(A,C),inter(C,A))) =>
    union(union(A,inter(B,B)),C) = union(inter(B,inter(B,A)),B))).
