% Expect: Unsatisfiable
% Why: The tilde negates the disequation next to it and stops before the ampersand.
fof(both, axiom, ~ dawn != sunrise & early(dawn)).
fof(late, axiom, ~early(sunrise)).
