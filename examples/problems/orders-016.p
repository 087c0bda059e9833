% An inequality about adjoint maps, closures and interiors on a partial order, given several hypotheses.
% Status : Theorem
include('axioms/orders.ax').
include('axioms/orders-lemmas.ax', [orders_2, orders_9]).
include('axioms/groups.ax', [associative, left_unit]).
include('axioms/sets.ax', [extensionality, empty]).
fof(goal, conjecture,
    ![A,B,C,D]: ((leq(A,lower(B)) & leq(lower(B),hull(C))) =>
    leq(upper(sup(upper(core(D)),sup(C,A))),upper(sup(sup(sup(B,C),A),upper(core(sup(D,hull(C))))))))).
