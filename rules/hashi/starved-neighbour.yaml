version: 1
id: starved-neighbour
name: Shared neighbours
level: 3
cost: 38
matcher: options-starve
when: {ways: {max: 4}}
description: >-
  Two islands on a diagonal share two neighbours. If one of them took too much from those neighbours, the
  other could not get enough, so the first must send a bridge somewhere else. Look for four islands on the
  corners of a rectangle, one of them with little room to spare.
example:
  puzzle: {grid: ["3..2.1", "......", ".2.3..", "2....3", "......", ".2.4.4"]}
  note: >-
    The 3 at r3c4 and the 2 at r6c2 lie on a diagonal, and the 2 has no neighbours but the two that they
    share.
near_miss:
  puzzle: {grid: ["2..2.1", "......", ".2.3..", "2....4", "......", ".2.4.4"]}
  note: >-
    With a 2 at r1c1 and a 4 at r4c6, counting settles it all.
