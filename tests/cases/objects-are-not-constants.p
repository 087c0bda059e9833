% Expect: CounterSatisfiable
% Why: A constant need not denote the double-quoted object that is spelt like it.
fof(claim, conjecture, tin = "tin").
