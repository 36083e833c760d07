version: 1
id: stairs-already-entered
name: Already entered
puzzle: stairs
level: 1
cost: 0
matcher: finished
when: {way_in: 1}
role: folded
description: >-
  Each position is entered once, so when one move to it is made, all others to it are ruled out.
example:
  puzzle: {stairs: [3, 2, 4, 4, 6, 3]}
  note: >-
    Positions 0 and 1 both have a move to position 2.
near_miss:
  puzzle: {stairs: [2, 2, 2, 2]}
  note: >-
    Up and down land on the same step all round, so each position has one move to it and there is none to rule
    out.
