% An equation about unions, intersections and differences of sets, given several hypotheses.
% Status : Theorem
include('axioms/sets.ax').
include('axioms/sets-lemmas.ax', [sets_4, sets_7, sets_10]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
include('axioms/relations.ax', [converse_compose, modular]).
fof(goal, conjecture,
    ![A,B,C,D]: ((subset(A,minus(B,A)) & subset(union(B,C),inter(A,A))) =>
    union(B,union(D,minus(D,minus(C,D)))) = union(D,inter(inter(D,C),A)))).
