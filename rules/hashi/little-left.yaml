version: 1
id: little-left
name: Only a little to go
level: 1
cost: 0
matcher: cap
role: silent
description: >-
  A channel cannot take more bridges than either of its islands still needs. A 1 never has a double bridge,
  and an island that needs one more takes only one.
example:
  puzzle: {grid: ["1.3", "...", "2.4"]}
  note: >-
    A 1 has no use for a double bridge.
near_miss:
  puzzle: {grid: ["2.4", "...", "2.4"]}
  note: >-
    With a 2 at r1c1, a double bridge fits there, and so it does on every other channel at the start.
