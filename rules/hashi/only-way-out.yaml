version: 1
id: only-way-out
name: Only way out
level: 2
cost: 15
matcher: way-out
description: >-
  All islands must end up joined. If a group has only one open way to the other islands, that way gets a
  bridge. Look at groups by the edge, and at those whose islands are nearly all finished.
example:
  puzzle: {grid: [".3..2.", "1.....", ".3.2.2", "2.....", ".2..1.", "2..3.3"]}
  note: >-
    No count demands a bridge on r3c2-r3c4, but the board falls in two without one.
near_miss:
  puzzle: {grid: [".4..2.", "1.....", ".4.2.2", "2.....", ".2..1.", "2..3.3"]}
  note: >-
    With 4s at r1c2 and r3c2, counting gets there first.
