% Expect: Unsatisfiable
% Why: Statements that share a name, numeric or not, all count.
cnf(7, axiom, heads | tails).
cnf(7, axiom, ~heads).
cnf('7', axiom, ~tails).
