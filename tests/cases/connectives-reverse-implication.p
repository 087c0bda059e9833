% Expect: Satisfiable
% Why: The premise of <= is on its right, and it is false here.
fof(rule, axiom, smoke <= fire).
fof(scene, axiom, smoke & ~fire).
