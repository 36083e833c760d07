version: 1
id: crossing-shortage
name: Crossing shortage
level: 4
cost: 56
matcher: crossing-shortage
when: {clues: {max: 16}}
in_chains: false
description: >-
  A bridge may cross ways that several islands need between them, although each of them alone could do
  without. Add up what those islands need, and what they could still get. If that is too little, the bridge
  cannot be there. Look for a long channel that runs across the ways of islands with little room to spare.
example:
  puzzle: {grid: ["3..2.2", "......", "4.3..3", "......", "...2.3", "4.5.1."]}
  note: >-
    The 3 at r3c3 could do without r3c3-r3c6, but only by taking what r1c1 needs.
near_miss:
  puzzle: {grid: ["4..3.2", "......", "4.3..3", "......", "...2.3", "4.5.1."]}
  note: >-
    A 4 in the corner takes its bridges at once, and leaves no sum to take.
