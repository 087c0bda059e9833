% Expect: SyntaxError
% Why: A file that ends inside a statement is damaged, even though its earlier part is contradictory.
cnf(ebb, axiom, tide).
cnf(flow, axiom, ~tide).
cnf(more, axiom, swell)
