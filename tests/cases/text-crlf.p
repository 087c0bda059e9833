% Expect: Unsatisfiable
% Why: A comment stops at a carriage return and line feed, so the literal after it counts.
cnf(shut, axiom, % continued below
    ~ajar(gate)).
cnf(wide, axiom, ajar(X)).
