% Expect: Theorem
% Why: A comment can be in any script.
% Доказательство, 証明, ⊢
fof(claim, conjecture, ?[X]: (rests(X) /* ⇒ λ */ => rests(owl))).
