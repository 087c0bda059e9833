% Expect: CounterSatisfiable
% Why: The witness must get a name that the problem has not taken.
fof(taken, axiom, sealed(sk0) & sealed(sk1) & sealed(sk2) & sealed(sk3) & sealed(sK0)
    & sealed(sK1) & sealed(sk_1) & sealed(skolem1) & sealed(esk1_0)).
fof(claim, conjecture, ![X]: sealed(X)).
