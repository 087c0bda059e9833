% Expect: SyntaxError
% Why: A block comment without an end must not swallow the goal in silence.
fof(stock, axiom, salted(cod)).
/* to be checked
fof(claim, conjecture, salted(herring)).
