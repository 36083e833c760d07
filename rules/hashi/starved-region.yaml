version: 1
id: starved-region
name: Too little to share
level: 4
cost: 0
matcher: starved
when: {clues: {max: 16}}
description: >-
  If some islands need more bridges than all their neighbours can still give, the position is impossible.
example:
  puzzle: {grid: ["1.2..", ".....", "3.3.1"]}
  note: >-
    r1c3 and r3c1 have the same two neighbours. Either could be filled, but not both.
near_miss:
  puzzle: {grid: ["2.2..", ".....", "2.3.1"]}
  note: >-
    Now r1c3 and r3c1 need 4 bridges, and their neighbours have enough for them.
