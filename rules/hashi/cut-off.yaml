version: 1
id: cut-off
name: Cut off
level: 2
cost: 0
matcher: cut-off
description: >-
  Islands that have no open channel to the others can never join them, so the position is impossible.
example:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  played: [[0, 0, 2, 0, 2]]
  note: >-
    The double bridge completes both its islands, so nothing else can be joined to them.
near_miss:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  played: [[0, 0, 2, 0, 1]]
  note: >-
    After a single bridge, both islands have one to spare for the bottom row.
