% Expect: CounterSatisfiable
% Why: At least one lamp is on, but both may be.
fof(some, axiom, on(left) | on(right)).
fof(claim, conjecture, on(left) <~> on(right)).
