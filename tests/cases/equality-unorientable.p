% Expect: Theorem
% Why: No ordering can direct the rotation, so it has to be used both ways without looping.
fof(rotate, axiom, ![X,Y,Z]: ring(X,Y,Z) = ring(Y,Z,X)).
fof(claim, conjecture, ring(ring(a,b,c),d,e) = ring(e,ring(c,a,b),d)).
