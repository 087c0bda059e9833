% Expect: Unsatisfiable
% Why: The two equations overlap at the top, and the fact that links their right sides must survive.
cnf(general, axiom, melt(X) = water).
cnf(special, axiom, melt(ice) = puddle).
cnf(differ, axiom, puddle != water).
