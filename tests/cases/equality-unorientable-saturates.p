% Expect: CounterSatisfiable
% Why: Swapping arguments does not regroup them, and the search must notice that it is done.
fof(swap, axiom, ![X,Y]: pair(X,Y) = pair(Y,X)).
fof(claim, conjecture, pair(a,pair(b,c)) = pair(pair(a,b),c)).
