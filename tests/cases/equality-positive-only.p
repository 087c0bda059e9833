% Expect: Theorem
% Why: No disequation appears anywhere, yet the equation is what links the atoms.
fof(alias, axiom, ![X]: refund(X) = price(X)).
fof(claim, conjecture, high(price(fur)) => high(refund(fur))).
