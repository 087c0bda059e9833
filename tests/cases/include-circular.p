% Expect: InputError
% Why: The included file comes back to itself by way of a second one.
include('inc/hen.ax').
fof(claim, conjecture, hen).
