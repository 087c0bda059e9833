% Expect: Unsatisfiable
% Why: Two universal statements can clash without any ground term to try them on.
fof(all, axiom, ![X]: awake(X)).
fof(none, axiom, ![X]: ~awake(X)).
