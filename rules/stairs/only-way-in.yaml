version: 1
id: stairs-only-way-in
name: Only way in
puzzle: stairs
level: 1
cost: 3
matcher: count
when: {way_in: 1}
description: >-
  The route enters every position. If just one move that lands on it is left, that one is made. Look for
  positions that few arrows point at.
example:
  puzzle: {stairs: [2, 3, 2, 3, 3, 3, 4]}
  note: >-
    Position 2 appears just once in the rows of moves.
near_miss:
  puzzle: {stairs: [2, 3, 7, 3, 3, 3, 4]}
  note: >-
    With a 7 at position 2, its one way out starts a run in which each position in turn has a single way out.
