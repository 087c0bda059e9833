% Expect: SyntaxError
% Why: First-order variables range over things, so one cannot stand where a formula belongs.
fof(middle, conjecture, ![P]: (P | ~P)).
