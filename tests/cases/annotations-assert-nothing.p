% Expect: CounterSatisfiable
% Why: A formula quoted in an annotation is not part of the problem.
fof(note, axiom, tuned(harp), inference(by_ear, [status(thm), bind(X, $fot(lute))], [earlier]),
    [seen($fof(tuned(lute))), rank(2)]).
fof(claim, conjecture, tuned(lute), file('band.p', claim)).
