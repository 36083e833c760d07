version: 1
id: only-neighbour
name: Only one neighbour
level: 1
cost: 1
matcher: count
when: {reachable: 1, open: 1, slack: 0}
description: >-
  An island that can reach just one other island sends all its bridges there. Look for islands alone in a row
  or a column, and for those that bridges have fenced in.
example:
  puzzle: {grid: ["....2", ".....", "1.2.3"]}
  note: >-
    The 2 at r1c5 is alone in its row.
near_miss:
  puzzle: {grid: ["3...4", ".....", "2.2.3"]}
  note: >-
    With an island at r1c1, every island has two neighbours.
