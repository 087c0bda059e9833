% Expect: Satisfiable
% Why: A name for an inner equivalence must take the variable, since its value differs between the two points.
fof(parity, axiom, ![N]: (a(N) <=> (b(N) <=> (c(N) <=> (d(N) <=> e(N)))))).
fof(here, axiom, a(i) & b(i) & c(i) & d(i) & e(i)).
fof(there, axiom, ~a(j) & b(j) & c(j) & d(j) & ~e(j)).
