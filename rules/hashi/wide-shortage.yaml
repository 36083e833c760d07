version: 1
id: wide-shortage
name: Wide shortage
level: 4
cost: 60
matcher: shortage
when: {clues: {max: 16}}
in_chains: false
description: >-
  The same sum as for a shortage, over more than six islands. Mark the islands that take and those that give
  in turn, as on a chessboard, by following the open channels.
text: "{@shortage}"
short: "{@shortage-short}"
example:
  puzzle: {grid: ["2.3.3", ".....", "2...2", ".....", "3.2.1"]}
  note: >-
    The clues in the corners add up to 9, and so do the four between them. The corners have no other
    neighbours.
near_miss:
  puzzle: {grid: ["1.4.3", ".....", "2...2", ".....", "3.2.1"]}
  note: >-
    Now the corners add up to 8 and the others to 10. The two to spare make a bridge on r1c3-r5c3.
