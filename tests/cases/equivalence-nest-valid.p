% Expect: Theorem
% Why: Every atom occurs twice, and names given to the parts must be defined in both directions.
fof(claim, conjecture, ![N]: (((a(N) <=> b(N)) <=> (c(N) <=> (d(N) <=> e(N))))
    <=> ((e(N) <=> (b(N) <=> d(N))) <=> (c(N) <=> a(N))))).
