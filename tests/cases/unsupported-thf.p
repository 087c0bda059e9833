% Expect: Inappropriate
% Why: Quantifying over truth values is higher-order.
thf(claim, conjecture, ?[P: $o]: P).
