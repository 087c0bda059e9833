% Expect: Theorem
% Why: A question is something to prove.
fof(shelf, axiom, stored(flour,pantry) | stored(flour,cellar)).
fof(where, question, ?[Place]: stored(flour,Place)).
