% Expect: Satisfiable
% Why: The witness varies with the universal variable, and a constant in its place would differ from itself.
fof(other, axiom, ![X]: ?[Y]: X != Y).
