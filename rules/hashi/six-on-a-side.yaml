version: 1
id: six-on-a-side
name: "6 on a side"
level: 1
cost: 1
matcher: count
when: {clue: 6, neighbours: 3, borders: 1, slack: 0, open: {min: 2}, max_bridges: 2}
description: >-
  A 6 on the edge of the board has three neighbours, and needs a double bridge to all three. Look along the
  four sides first.
example:
  puzzle: {grid: ["1.3.1", ".....", "2.6.3"]}
  note: >-
    The 6 is on the bottom side, so it has no neighbour below.
near_miss:
  puzzle: {grid: ["1.3.1", ".....", "1.5.3"]}
  note: >-
    A 5 on a side has double bridges to only two of its three neighbours.
