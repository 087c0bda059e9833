% Expect: Unsatisfiable
% Why: The clauses resolve only if their variables are kept apart.
cnf(plain, axiom, ships(Item)).
cnf(crated, axiom, ~ships(crate(Item))).
