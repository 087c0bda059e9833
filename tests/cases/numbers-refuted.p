% Expect: Theorem
% Why: A proof that treats a numeral as any other constant is still a proof.
fof(count, axiom, strings(cello) = 4 & strings(viola) = 4).
fof(claim, conjecture, strings(cello) = strings(viola)).
