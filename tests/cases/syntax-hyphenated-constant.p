% Expect: SyntaxError
% Why: An unquoted word ends at a hyphen.
cnf(wind, axiom, blows(north-east)).
