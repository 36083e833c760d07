version: 1
id: stairs-trapped
name: Trapped
puzzle: stairs
level: 2
cost: 0
matcher: trapped
description: >-
  A loop that has closed early, or any part of the staircase that no move leaves, shows that there is no
  route.
example:
  puzzle: {stairs: [1, 1, 1, 5, 3]}
  note: >-
    Every position has a way in and a way out, but the moves from positions 0, 2 and 3 all stay among those
    three.
near_miss:
  puzzle: {stairs: [1, 1, 5, 5, 3]}
  note: >-
    With a 5 at position 2, the route can go on from there to position 1.
