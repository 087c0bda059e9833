% An inequality about compositions and converses of binary relations, given several hypotheses.
% Status : Theorem
include('axioms/relations.ax').
include('axioms/relations-lemmas.ax', [relations_5, relations_12]).
include('axioms/lattices.ax', [join_commutes, meet_associates]).
include('axioms/orders.ax', [transitive, closure, interior]).
fof(goal, conjecture,
    ![A,B,C,D]: ((within(A,both(B,C)) & within(B,compose(C,D))) =>
    within(compose(compose(A,A),compose(both(A,A),B)),compose(compose(A,B),compose(compose(A,C),D))))).
