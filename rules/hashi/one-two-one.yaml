version: 1
id: one-two-one
name: "1-2-1"
level: 3
cost: 30
matcher: options-seal
when: {clue: 2, ways: 1, sealed: 1, size: 3, joined: 2}
description: >-
  A 2 cannot give both its bridges to two 1s: the three would be finished and cut off. At least one bridge
  goes elsewhere. Look for a 2 that sees two 1s.
example:
  puzzle: {grid: ["2.3.3", ".....", "....2", ".....", "1.2.1"]}
  note: >-
    The 2 in the bottom row lies between two 1s, and has one other neighbour.
near_miss:
  puzzle: {grid: ["2.2.3", ".....", "....2", ".....", "2.2.1"]}
  note: >-
    With a 2 at r5c1, the bottom row can be joined up and still go on from there. In the answer it is.
