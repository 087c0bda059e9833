% Expect: Theorem
% Why: Reaching one file along two routes is not a cycle.
include('inc/rivers.ax').
include('inc/deeper/drainage.ax').
fof(claim, conjecture, ?[X]: drains(X,sea)).
