version: 1
id: finished-island
name: Finished island
level: 1
cost: 0
matcher: finished
role: folded
description: >-
  An island that has all its bridges takes no more, so its other channels close and its single bridges stay
  single.
example:
  puzzle: {grid: ["2.4", "...", "1.3"]}
  note: >-
    The double bridge from the 4 is all that the 2 needs.
near_miss:
  puzzle: {grid: ["3.4", "...", "2.3"]}
  note: >-
    With a 3 at r1c1, the same double bridge leaves one to go, so r1c1-r3c1 stays open.
