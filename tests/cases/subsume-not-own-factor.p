% Expect: Unsatisfiable
% Why: Each clause would subsume its factor if two literals could map to one.
cnf(some, axiom, rings(X) | rings(Y)).
cnf(not_all, axiom, ~rings(X) | ~rings(Y)).
