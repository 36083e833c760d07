version: 1
id: cut-off
name: Cut off
level: 2
cost: 0
matcher: cut-off
description: >-
  All islands must end up joined. If some of them have no open way to the others, the position is impossible.
example:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  played: [[0, 0, 2, 0, 2]]
  note: >-
    The double bridge finishes both its islands, so nothing else can be joined to them.
near_miss:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  played: [[0, 0, 2, 0, 1]]
  note: >-
    After a single bridge, both islands have one to spare for the bottom row.
