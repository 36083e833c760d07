version: 1
id: stairs-early-loop
name: Early loop
puzzle: stairs
level: 2
cost: 10
matcher: early-loop
description: >-
  A move from the end of a path back to its start would close a loop. Unless the path has visited every
  position, the move is ruled out. Look at the two ends of a path whenever it grows.
example:
  puzzle: {stairs: [2, 3, 2, 3, 3, 3, 4]}
  note: >-
    Position 2 can only be entered from position 6, and one of its own moves leads straight back there.
near_miss:
  puzzle: {stairs: [2, 3, 7, 3, 3, 3, 4]}
  note: >-
    With a 7 at position 2, no move leads from there back to position 6.
