% Expect: SyntaxError
% Why: Only & and | may be repeated without brackets.
fof(chain, conjecture, seed => sprout => seed).
