% Expect: CounterSatisfiable
% Why: The goal is closed before it is negated, so it speaks of every coin and one example is not enough.
fof(example, axiom, worth(penny,little)).
fof(claim, conjecture, worth(Coin,little)).
