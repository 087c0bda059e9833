% Expect: Satisfiable
% Why: Every card has one of the colours, though neither colour is on every card.
fof(deck, axiom, ![C]: (red(C) | black(C))).
fof(mixed, axiom, ~red(club) & ~black(heart)).
