% Expect: Theorem
% Why: A free variable in an axiom is universal, and its quantifier stands outside the negation.
fof(none, axiom, ~haunted(House)).
fof(claim, conjecture, ~haunted(manor) & ~haunted(lodge)).
