% Expect: Satisfiable
% Why: In quotes, a word with a capital names one thing and cannot be instantiated.
cnf(one, axiom, capital('Oslo')).
cnf(other, axiom, ~capital(oslo)).
