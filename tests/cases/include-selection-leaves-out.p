% Expect: CounterSatisfiable
% Why: The fact that would prove the goal is in the file but not in the selection.
include('inc/rivers.ax', [river_sea]).
fof(claim, conjecture, ?[X]: feeds(brook,X)).
