% Expect: Theorem
% Why: Each conjecture follows, and their variables are unrelated.
fof(stock, axiom, dyed(wool) & ~dyed(flax)).
fof(one, conjecture, ?[X]: dyed(X)).
fof(two, conjecture, ?[X]: ~dyed(X)).
