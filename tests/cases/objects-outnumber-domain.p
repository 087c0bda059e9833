% Expect: Unsatisfiable
% Why: Three double-quoted objects do not fit in two elements, although no equation mentions them.
cnf(two, axiom, X = port | X = starboard).
cnf(three, axiom, crew("Ada","Bo","Cai")).
