% Expect: Satisfiable
% Why: The cycle only shows once the binding of one variable is followed into another.
cnf(wrapped, axiom, fits(X,box(X),Y,Y)).
cnf(crossed, axiom, ~fits(U,V,U,V)).
