% Expect: SyntaxError
% Why: Implication and conjunction cannot share a level unless brackets say which goes first.
fof(kettle, axiom, filled & plugged => boils).
fof(tea, conjecture, filled).
