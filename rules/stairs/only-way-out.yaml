version: 1
id: stairs-only-way-out
name: Only way out
puzzle: stairs
level: 1
cost: 2
matcher: count
description: >-
  The route leaves every position. If just one of its moves is left, that one is made. Look at a position
  again when one of its moves is ruled out.
example:
  puzzle: {stairs: [2, 1, 5, 3, 5]}
  note: >-
    Going up from the 1 gets nowhere, so the route goes down.
near_miss:
  puzzle: {stairs: [2, 1, 5, 4, 5]}
  note: >-
    With a 4 at position 3, no move lands on position 0. There is no route, so no move is made.
