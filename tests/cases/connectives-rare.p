% Expect: Theorem
% Why: Exclusive or, nor and nand each agree with a plainer formula.
fof(claim, conjecture, ((m <~> n) <=> (m <=> ~n)) & ((m ~| n) <=> ~(~m => n))
    & ((m ~& n) <=> (m => ~n))).
