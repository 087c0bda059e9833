% Expect: InputError
% Why: The goal holds on its own, but the problem as written could not be read.
include('inc/nowhere.ax').
fof(claim, conjecture, dock = dock).
