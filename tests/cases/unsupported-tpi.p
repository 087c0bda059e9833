% Expect: Inappropriate
% Why: Process instructions can change which formulas count, so they cannot be skipped.
fof(stock, axiom, ripe(pear)).
tpi(undo, delete, stock).
