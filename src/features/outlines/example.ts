/** The same as the one in docs/outlines.md. It is English at every table, as its labels are. */
export const EXAMPLE_OUTLINE = `# The Ice House

Somebody is smuggling something that must be kept cold.

## The Market

> Five in the morning. The fish are fresh, and the night watchman is frozen to his chair.

Person: Mrs. Pell, who sells eels
- Wants: Her stall left out of the papers.
- Knows: A white van comes every Thursday.

Roll: Look the watchman over (Investigate 2)
- Prize: clue The ticket
- Price: 1 Resolve

Clue: The ticket. It is for one block of ice, from Dunmore's on Canal Street.

Objective: Find out what froze the watchman

## Dunmore's Ice House

Zones: Yard, Loading Dock, Cold Room
Obstructed: Yard - Cold Room
Features: ice tongs, a slippery ramp, a wall of sawdust
Enemy's objective: Get the crate into the van.

Ambush:
- 6 Icemen, Fisticuffs +2, Physique +2 (in Loading Dock)
- Mr. Button (in Cold Room)

Clock: The van is loaded, 4, each round

## The Thaw

> In the sun, the crate begins to drip. Something inside it knocks.

If The van is loaded: they must find the crate first.
`;
