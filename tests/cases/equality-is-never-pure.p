% Expect: Unsatisfiable
% Why: Equality occurs only negatively, yet its clause cannot be dropped as pure.
cnf(apart, axiom, twin(X) != twin(castor)).
