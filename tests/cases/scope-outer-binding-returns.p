% Expect: Unsatisfiable
% Why: Once the inner quantifier is over, the name means the universal variable again.
fof(rule, axiom, ![T]: ((?[T]: struck(T)) => shaken(T))).
fof(storm, axiom, struck(ash) & ~shaken(elm)).
