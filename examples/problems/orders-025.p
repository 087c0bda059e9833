% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_2]).
include('axioms/groups.ax', [left_inverse, conjugate]).
include('axioms/relations.ax', [compose_right, converse_compose]).
fof(goal, conjecture,
    ![A,B,C]: ((leq(A,hull(B)) & leq(B,core(C))) =>
    leq(lower(sup(lower(A),lower(sup(C,A)))),lower(lower(sup(A,sup(C,hull(sup(sup(core(C),A),C))))))))).
