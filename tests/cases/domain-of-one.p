% Expect: Unsatisfiable
% Why: Superposition has to start from a side that is a bare variable.
cnf(collapse, axiom, X = hub).
cnf(here, axiom, painted(spoke)).
cnf(there, axiom, ~painted(rim)).
