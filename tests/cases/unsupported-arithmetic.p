% Expect: Inappropriate
% Why: Read as an ordinary predicate, $less would give a false countermodel.
fof(claim, conjecture, $less(3,8)).
