% Expect: Satisfiable
% Why: Negating this statement a second time would contradict the axiom.
fof(stock, axiom, ~rusty(hinge)).
fof(denial, negated_conjecture, ~ ![X]: rusty(X)).
