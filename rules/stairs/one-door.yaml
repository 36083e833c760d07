version: 1
id: stairs-one-door
name: One way in or out
puzzle: stairs
level: 3
cost: 30
matcher: one-door
when: {size: {max: 30}}
description: >-
  The route must enter and leave every part of the staircase. If just one move into a part is left, or just
  one out of it, that move is made. Look for a few positions whose moves mostly lead to each other.
example:
  puzzle: {stairs: [2, 3, 3, 4, 2, 4, 4, 7, 5]}
  note: >-
    Follow the moves from position 0. They lead round and round among four positions, and only one leads
    elsewhere.
near_miss:
  puzzle: {stairs: [2, 3, 3, 3, 2, 4, 4, 7, 5]}
  note: >-
    With a 3 at position 3, both its moves lead out of those four positions, and easier rules find the route.
