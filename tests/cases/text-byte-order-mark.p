% Expect: Unsatisfiable
% Why: The three bytes in front of the first line only name the encoding.
fof(odd, axiom, ?[X]: X != X).
