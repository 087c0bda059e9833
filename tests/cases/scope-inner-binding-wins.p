% Expect: Satisfiable
% Why: The existential quantifier hides the universal one of the same name.
fof(some, axiom, ![T]: ?[T]: hollow(T)).
fof(solid, axiom, ~hollow(elm)).
