% Expect: Theorem
% Why: Among three things from a domain of two, a pair coincides.
fof(two, axiom, ![X]: (X = black | X = white)).
fof(claim, conjecture, sock1 = sock2 | sock1 = sock3 | sock2 = sock3).
