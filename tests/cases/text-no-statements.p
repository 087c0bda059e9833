% Expect: Satisfiable
% Why: Nothing is asserted, so every interpretation is a model.
/* cnf(gone, axiom, $false). */
