% Expect: Satisfiable
% Why: A variable cannot be eliminated in favour of a term that contains it.
cnf(moves, axiom, X != shift(X)).
