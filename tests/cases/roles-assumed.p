% Expect: Theorem
% Why: The goal needs one statement of each role that is assumed.
fof(a, assumption, at(home)).
fof(b, corollary, at(home) => at(lane)).
fof(c, theorem, at(lane) => at(ford)).
fof(d, lemma, at(ford) => at(mill)).
fof(e, hypothesis, at(mill) => at(town)).
fof(f, definition, arrived <=> at(town)).
fof(claim, conjecture, arrived).
