version: 1
id: stairs-dead-end
name: No way on
puzzle: stairs
level: 1
cost: 0
matcher: overdrawn
description: A position that no move can enter, or none can leave, shows that there is no route.
example:
  puzzle: {stairs: [2, 1, 2, 4]}
  note: >-
    Position 0 is missing from both rows of moves.
near_miss:
  puzzle: {stairs: [2, 1, 3, 4]}
  note: >-
    With a 3 at position 2, going up lands on position 0.
