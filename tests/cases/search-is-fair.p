% Expect: Theorem
% Why: An endless supply of light clauses must not keep the heavy one waiting for ever.
fof(start, axiom, tick(z)).
fof(more, axiom, ![X]: (tick(X) => tick(s(X)))).
fof(heavy, axiom, ![X]: (tick(X) => logged(entry(X,X,X,X,X,X,X,X,X,X,X,X)))).
fof(claim, conjecture, ?[X]: logged(entry(X,X,X,X,X,X,X,X,X,X,X,s(s(z))))).
