% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_4]).
include('axioms/groups.ax', [associative, conjugate, commutator]).
include('axioms/relations.ax', [converse_twice, converse_compose]).
fof(goal, conjecture,
    ![A,B,C,D]: ((leq(A,lower(B)) & leq(lower(B),core(C))) =>
    leq(hull(sup(A,lower(core(D)))),hull(upper(lower(sup(core(core(C)),lower(core(D))))))))).
