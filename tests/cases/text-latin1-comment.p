% Expect: Unsatisfiable
% Why: Bytes that are not UTF-8 do no harm inside a comment.
% Smørrebrød på bordet
cnf(served, axiom, eaten(X)).
cnf(left, axiom, ~eaten(crust)).
