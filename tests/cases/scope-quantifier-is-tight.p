% Expect: Theorem
% Why: The quantifier ends before the arrow, so the axiom says that any leak sinks the boat.
fof(rule, axiom, ?[X]: leaks(X) => sinks).
fof(claim, conjecture, leaks(keel) => sinks).
