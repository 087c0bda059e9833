% Expect: CounterSatisfiable
% Why: Equal results do not need equal arguments.
fof(balance, axiom, mass(lead) = mass(down)).
fof(claim, conjecture, lead = down).
