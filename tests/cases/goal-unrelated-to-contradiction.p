% Expect: Theorem
% Why: Anything follows from axioms without a model, even a goal that no symbol links to them.
fof(always, axiom, ![X]: turns(wheel(X))).
fof(jammed, axiom, ?[Y]: ~turns(wheel(Y))).
fof(claim, conjecture, sings(stone)).
