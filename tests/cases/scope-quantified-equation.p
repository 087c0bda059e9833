% Expect: Theorem
% Why: An unbracketed equation lies wholly under the quantifier in front of it.
fof(twice, axiom, ![X]: mirror(mirror(X)) = X).
fof(claim, conjecture, ![X]: ?[Y]: X = mirror(Y)).
