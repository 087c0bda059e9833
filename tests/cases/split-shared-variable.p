% Expect: Satisfiable
% Why: Literals that share a variable, even through a third one, are not separate cases.
cnf(whole, axiom, idle(X) | calls(X,Y) | away(Y)).
cnf(one, axiom, ~idle(ida)).
cnf(two, axiom, ~calls(ida,ida)).
cnf(three, axiom, ~away(max)).
