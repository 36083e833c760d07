version: 1
id: too-few
name: Not enough room
level: 1
cost: 0
matcher: overdrawn
description: >-
  An island that cannot get as many bridges as its number shows that the position is impossible.
example:
  puzzle: {grid: ["4.3", "...", "1.2"]}
  note: >-
    The 4 needs two double bridges, and one of its neighbours is a 1.
near_miss:
  puzzle: {grid: ["4.3", "...", "2.1"]}
  note: >-
    The 1 and the 2 have changed places, and the 4 has just the room that it needs.
