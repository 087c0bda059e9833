% Expect: GaveUp
% Why: Two different numerals cannot be equal, so saturating with them as plain constants shows nothing.
cnf(this_year, axiom, rings(oak) = 70).
cnf(last_year, axiom, rings(oak) = 69).
