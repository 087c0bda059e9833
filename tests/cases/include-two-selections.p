% Expect: Theorem
% Why: Having read part of a file is no reason to skip a later include of another part.
include('inc/rivers.ax', [river_sea]).
include('inc/rivers.ax', [brook_river]).
fof(claim, conjecture, ?[X]: (feeds(brook,X) & feeds(X,sea))).
