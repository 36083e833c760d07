version: 1
id: sealed-group
name: Sealed group
level: 2
cost: 13
matcher: seal
description: >-
  If filling a channel would complete the last two unfinished islands of a group, nothing could join that
  group any more. Unless it is the whole puzzle, the channel is not filled. Look for a group with just one or
  two unfinished islands.
example:
  puzzle: {grid: ["1.3.2.", "......", "2.4..2"]}
  note: >-
    After its double bridge to r1c5, the 3 acts like a 1, and it faces another 1.
near_miss:
  puzzle: {grid: ["1.4.1.", "......", "1.4..1"]}
  note: >-
    Here counting places every bridge before a group is in any danger.
