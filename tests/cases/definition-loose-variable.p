% Expect: Unsatisfiable
% Why: The equation also says that the function is constant, which is lost if it is unfolded and dropped.
cnf(fare, definition, fare = price(Route)).
cnf(unequal, axiom, price(coast) != price(inland)).
