% Expect: Inappropriate
% Why: Typed clauses are refused like other typed input, also after untyped statements.
cnf(first, axiom, ripe(plum)).
tcf(second, axiom, ![F: $i]: ~ripe(F)).
