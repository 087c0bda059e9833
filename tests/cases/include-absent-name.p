% Expect: InputError
% Why: The selection asks for a formula that the file does not have.
include('inc/rivers.ax', [brook_river, river_desert]).
fof(claim, conjecture, feeds(brook,river)).
