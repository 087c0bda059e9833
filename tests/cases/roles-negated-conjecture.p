% Expect: Unsatisfiable
% Why: Negated conjectures are all assumed as written, whether they are formulas or clauses.
fof(first, negated_conjecture, ![X]: (forged(X) => hot(X))).
cnf(second, negated_conjecture, forged(nail)).
cnf(third, negated_conjecture, ~hot(nail)).
