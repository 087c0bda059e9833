% Expect: Unsatisfiable
% Why: A clause that one case simplifies away is needed again in the next.
cnf(cases, axiom, route(van) = bridge | route(van) = tunnel).
cnf(passes, axiom, clear(route(van))).
cnf(flood, axiom, ~clear(bridge) | closed).
cnf(works, axiom, ~clear(tunnel) | closed).
cnf(running, axiom, ~closed | ~clear(route(van))).
