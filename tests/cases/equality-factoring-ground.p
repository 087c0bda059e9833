% Expect: Unsatisfiable
% Why: The two equations of the first clause share a side, and their other sides turn out to be equal.
cnf(either, axiom, owner(mill) = smith | owner(mill) = baker).
cnf(same, axiom, smith = baker | owner(mill) = smith).
cnf(not_both, axiom, owner(mill) != smith | owner(mill) != baker).
cnf(back, axiom, owner(mill) != smith | smith = baker).
