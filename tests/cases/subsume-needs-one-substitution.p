% Expect: Unsatisfiable
% Why: The literals of the first clause match those of the second only with different values of X.
cnf(general, axiom, tart(X) | sweet(X)).
cnf(needed, axiom, tart(lime) | sweet(date)).
cnf(no_tart, axiom, ~tart(lime) | ~ripe).
cnf(no_sweet, axiom, ~sweet(date) | ~ripe).
cnf(ripe, axiom, ripe).
