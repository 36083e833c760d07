version: 1
id: shortage
name: Shortage
level: 4
cost: 52
matcher: shortage
when: {clues: {max: 6}}
description: >-
  Take some islands that share their neighbours, and add up what they need and what those neighbours have
  left. If the neighbours have too little, the rest must come over the other channels. If they have just
  enough, they have nothing to spare for anyone else. Look for high numbers on a diagonal, with low ones
  between them.
example:
  puzzle: {grid: ["2...3", ".....", "2.1.3", ".....", "3.2.2"]}
  note: >-
    The 1 in the middle and the two bottom corners all draw on the same three neighbours.
near_miss:
  puzzle: {grid: ["1...3", ".....", "2.1.4", ".....", "3.2.2"]}
  note: >-
    A 4 at r3c5 has one more to give, so there is enough for a second bridge on r1c5-r3c5.
