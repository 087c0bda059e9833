% Expect: Unsatisfiable
% Why: Of two clauses that subsume each other, one has to stay.
cnf(first, axiom, ~knot(X,Y) | holds(Y)).
cnf(second, axiom, holds(U) | ~knot(V,U)).
cnf(tied, axiom, knot(line,cleat) | knot(sheet,cleat)).
cnf(slips, axiom, ~holds(cleat)).
