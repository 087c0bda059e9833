% Expect: Satisfiable
% Why: One equation leads to a contradiction, but what was rewritten with it says nothing about the other case.
cnf(cases, axiom, pick(urn) = amber | pick(urn) = jade).
cnf(drawn, axiom, shiny(pick(urn))).
cnf(dull, axiom, ~shiny(amber)).
