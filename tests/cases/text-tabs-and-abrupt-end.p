% Expect: Unsatisfiable
% Why: Tabs separate tokens, and the file needs no line end after its last statement.
cnf(	up,	axiom,	raised(flag)).
cnf(	down,	axiom,	~	raised(X)).