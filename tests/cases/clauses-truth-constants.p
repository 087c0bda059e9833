% Expect: Satisfiable
% Why: A true literal removes its clause, whereas a false one removes only itself.
cnf(kept, axiom, $false | chime | ~$true).
cnf(dropped, axiom, ~$false | ~chime).
cnf(also_dropped, axiom, $true | ~chime).
