% Expect: Unsatisfiable
% Why: Each side has a variable that the other lacks, so neither is smaller and both must be used.
cnf(level, axiom, east(X) = west(Y)).
cnf(slope, axiom, west(ridge) != west(valley)).
