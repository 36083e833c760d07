version: 1
id: bridges-cross
name: Crossed bridges
level: 1
cost: 0
matcher: crossing
when: {built: 1}
in_chains: false
description: >-
  Two bridges that cross show that the position is impossible.
example:
  puzzle: {grid: ["..2..", "1...1", ".....", "2.4.2"]}
  played: [[2, 0, 2, 3, 1], [0, 1, 4, 1, 1]]
  note: >-
    The two bridges meet in row 2, so one of them is wrong.
near_miss:
  puzzle: {grid: ["..2..", "1...1", ".....", "2.4.2"]}
  played: [[2, 0, 2, 3, 1], [0, 1, 0, 3, 1]]
  note: >-
    The 1 at r2c1 is joined downwards instead. Channels may cross, as long as only one of them is used.
