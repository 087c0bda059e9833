% Expect: CounterSatisfiable
% Why: Negated one by one these conjectures would clash, but their conjunction is simply false.
fof(one, conjecture, thaw).
fof(two, conjecture, ~thaw).
