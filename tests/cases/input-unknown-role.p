% Expect: InputError
% Why: Guessing at a misspelt role could turn the goal into an assumption.
fof(claim, conjectrue, floats(anvil)).
