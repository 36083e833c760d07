version: 1
id: shortage
name: Shortage
level: 4
cost: 52
matcher: shortage
when: {clues: {max: 6}}
description: >-
  Take a few islands that share their neighbours. Add up what they need, and what those neighbours can still
  give. If a move would leave the neighbours with too little, the move is wrong. Look for high numbers on a
  diagonal, with low ones between them.
example:
  puzzle: {grid: ["2...3", ".....", "2.1.3", ".....", "3.2.2"]}
  note: >-
    The 1 in the middle and the two bottom corners all draw on the same three neighbours.
near_miss:
  puzzle: {grid: ["1...3", ".....", "2.1.4", ".....", "3.2.2"]}
  note: >-
    A 4 at r3c5 has one more to give, so there is enough for a second bridge on r1c5-r3c5.
