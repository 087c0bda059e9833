% Expect: SyntaxError
% Why: A cnf statement has no room for a conjunction.
cnf(pair, axiom, knife & fork).
