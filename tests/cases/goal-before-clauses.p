% Expect: Theorem
% Why: The order of statements and the mixing of fof with cnf make no difference.
fof(claim, conjecture, ![X]: (ewe(X) => grazes(X))).
cnf(kind, axiom, ~ewe(X) | sheep(X)).
cnf(diet, axiom, ~sheep(X) | grazes(X)).
