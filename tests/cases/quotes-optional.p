% Expect: Unsatisfiable
% Why: A lower-case word is the same symbol with or without single quotes.
cnf(with, axiom, 'moored'(barge,'quay')).
cnf(without, axiom, ~moored('barge',quay)).
