% Expect: Theorem
% Why: What is left when a truth constant is absorbed depends on the connective and the side.
fof(claim, conjecture, ((k ~| $false) <=> ~k) & (($true ~& k) <=> ~k) & (($false <= k) <=> ~k)
    & (($false <~> k) <=> k) & ((k <= $true) <=> k) & (($true <=> k) <=> k) & ![X]: $true).
