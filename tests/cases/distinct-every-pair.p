% Expect: Unsatisfiable
% Why: The second and fourth arguments of $distinct differ too.
fof(seasons, axiom, $distinct(spring,summer,autumn,winter)).
fof(muddle, axiom, winter = summer).
