% Expect: CounterSatisfiable
% Why: Two existential statements need not be true of the same thing.
fof(market, axiom, (?[X]: cheap(X)) & (?[X]: fresh(X))).
fof(claim, conjecture, ?[X]: (cheap(X) & fresh(X))).
