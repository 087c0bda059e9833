% Expect: Unsatisfiable
% Why: One thing cannot equal two different double-quoted objects.
cnf(today, axiom, wind = "east").
cnf(also_today, axiom, wind = "west").
