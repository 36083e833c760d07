version: 1
id: leftover
name: The last open way
level: 1
cost: 2
matcher: count
when: {open: 1, slack: 0}
description: >-
  When an island has only one open way, all the bridges that it still needs go there. Look at the neighbours
  of an island that has just been finished.
example:
  puzzle: {grid: ["....2", ".....", "1.2.3"]}
  note: >-
    Once the 1 has taken its bridge, the 2 at r3c3 has just one channel that can take more.
near_miss:
  puzzle: {grid: ["....2", ".....", "1.3.4"]}
  note: >-
    Here each island in turn is filled along all its channels at once, and nothing is left over.
