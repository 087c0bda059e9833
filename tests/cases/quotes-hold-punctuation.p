% Expect: Theorem
% Why: Nothing between quotes opens a comment or ends a statement, and an escaped quote does not close them.
fof('label (a).', axiom, 'reads, in full'('/* 5% */', 'o\'clock).', '\\')).
fof(claim, conjecture, ?[X,Y]: 'reads, in full'(X, 'o\'clock).', Y)).
