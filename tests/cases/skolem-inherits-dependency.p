% Expect: Satisfiable
% Why: The inner witness depends on X through the outer witness, although X is not written beside it.
fof(chain, axiom, ![X]: ?[Y]: (Y = X & ?[Z]: Z != Y)).
