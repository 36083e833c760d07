version: 1
id: sealed-group
name: Isolated group
level: 2
cost: 13
matcher: seal
description: >-
  A group of joined islands must keep a way to the rest of the board. If bridges on one channel would finish
  its last two unfinished islands, the group would be cut off, so that channel gets fewer. Look for a group
  with only one or two unfinished islands.
example:
  puzzle: {grid: ["1.3.2.", "......", "2.4..2"]}
  note: >-
    After its double bridge to r1c5, the 3 acts like a 1, and it faces another 1.
near_miss:
  puzzle: {grid: ["1.4.1.", "......", "1.4..1"]}
  note: >-
    Here counting places every bridge before a group is in any danger.
