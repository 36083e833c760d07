version: 1
id: four-in-a-corner
name: "4 in a corner"
level: 1
cost: 1
matcher: count
when: {clue: 4, neighbours: 2, borders: 2, slack: 0, open: 2, max_bridges: 2}
description: >-
  A 4 in a corner has two neighbours, and needs a double bridge to both. Look at the four corners first.
example:
  puzzle: {grid: ["2.4", "...", "1.3"]}
  note: >-
    The 4 can only send bridges left and down.
near_miss:
  puzzle: {grid: ["2.4.1", ".....", "..2.1"]}
  note: >-
    Here the 4 is on a side and has a third neighbour. In the answer, r3c3 gets just one bridge from it.
