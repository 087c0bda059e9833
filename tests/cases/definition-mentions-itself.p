% Expect: Unsatisfiable
% Why: This looks like a definition that nothing uses, but it contradicts itself when both arguments agree.
fof(beats, definition, ![X,Y]: (beats(X,Y) <=> ~beats(Y,X))).
