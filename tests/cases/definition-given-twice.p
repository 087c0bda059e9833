% Expect: Theorem
% Why: Two definitions of one constant make their bodies equal.
fof(first, definition, noon = peak(sun)).
fof(second, definition, noon = half(day)).
fof(claim, conjecture, peak(sun) = half(day)).
