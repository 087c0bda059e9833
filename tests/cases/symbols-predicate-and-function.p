% Expect: Satisfiable
% Why: An equation about the function does not rewrite atoms of the predicate with that name.
cnf(functions, axiom, cover(X) = lid(X)).
cnf(covered, axiom, cover(pot)).
cnf(lidless, axiom, ~lid(pot)).
