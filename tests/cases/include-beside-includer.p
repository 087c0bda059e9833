% Expect: Theorem
% Why: Each path is taken from the folder of the file in which it is written.
include('inc/deeper/drainage.ax').
fof(claim, conjecture, drains(brook,sea)).
