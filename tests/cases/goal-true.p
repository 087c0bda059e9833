% Expect: Theorem
% Why: A goal that simplifies to truth leaves the empty clause before any inference is made.
fof(claim, conjecture, ![X]: (lost(X) => $true)).
