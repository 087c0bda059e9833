% Expect: CounterSatisfiable
% Why: The negated goal leaves no clause, but there was a conjecture all the same.
fof(claim, conjecture, $false).
