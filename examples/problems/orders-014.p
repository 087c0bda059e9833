% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_12]).
include('axioms/groups.ax', [associative, left_unit, conjugate, commutator]).
include('axioms/relations.ax', [within_reflexive, within_transitive, converse_compose, modular]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(core(A),hull(B)) & leq(upper(A),upper(C)) & leq(upper(upper(C)),lower(B))) =>
    leq(sup(lower(upper(upper(A))),core(A)),sup(upper(lower(sup(lower(sup(lower(B),lower(C))),B))),hull(B))))).
