% Expect: CounterSatisfiable
% Why: What a comment hides is not asserted, and a percent sign does not hide the end of a block comment.
fof(bag, axiom, packed(map) /* 100% sure: & packed(torch) **/ & % packed(torch) &
    packed(/**/rope)).
fof(claim, conjecture, packed(torch)).
