% Expect: Theorem
% Why: The two directions of the definition need the inner quantifier with opposite force.
fof(busy, axiom, ![R]: (busy(R) <=> ?[G]: lodges(G,R))).
fof(claim, conjecture, (busy(attic) & ![G]: (lodges(G,attic) => lodges(G,loft))) => busy(loft)).
