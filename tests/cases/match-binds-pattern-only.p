% Expect: Satisfiable
% Why: The equation is about one argument and must not rewrite the general term.
cnf(special, axiom, shade(noon) = none).
cnf(general, axiom, cool(shade(X)) | dark(X)).
cnf(hot, axiom, ~cool(none)).
cnf(bright, axiom, ~dark(dusk)).
