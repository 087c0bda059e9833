% Expect: Satisfiable
% Why: An injection that misses a point has no finite model, but the clauses saturate.
cnf(injective, axiom, previous(following(X)) = X).
cnf(missed, axiom, following(X) != origin).
