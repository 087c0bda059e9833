% Expect: Unsatisfiable
% Why: Resolution and superposition alone never get below two literals here.
cnf(some, axiom, top(X) = base(X) | top(Y) = base(Y)).
cnf(not_all, axiom, top(X) != base(X) | top(Y) != base(Y)).
