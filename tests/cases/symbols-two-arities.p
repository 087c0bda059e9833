% Expect: Satisfiable
% Why: The constant and the unary function share a name and nothing else.
cnf(unary, axiom, fold(X) = sheet).
cnf(nullary, axiom, fold != sheet).
