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
  puzzle: {grid: ["3.4..3.", "......2", "4....2.", "..4...4", "2......", "..3.3.2"]}
  note: >-
    No count demands a bridge on r1c3-r4c3, but the board falls in two without one.
near_miss:
  puzzle: {grid: [".4..2.", "1.....", ".4.2.2", "2.....", ".2..1.", "2..3.3"]}
  note: >-
    This board would fall in two without r3c2-r3c4, but counting puts a bridge there first.
