% Expect: Inappropriate
% Why: With the types dropped, the single sun would force all planets to coincide.
tff(star_type, type, star: $tType).
tff(planet_type, type, planet: $tType).
tff(sun_type, type, sun: star).
tff(alone, axiom, ![S: star]: S = sun).
tff(several, axiom, ![P: planet]: ?[Q: planet]: P != Q).
