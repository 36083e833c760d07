version: 1
id: crossing
name: Crossing
level: 1
cost: 0
matcher: crossing
role: folded
description: >-
  Bridges may not cross, so a bridge closes every channel that runs across it.
example:
  puzzle: {grid: ["..2..", "1...1", ".....", "2.4.2"]}
  note: >-
    The 2 at r1c3 sends its bridges down, between the two 1s.
near_miss:
  puzzle: {grid: ["..2..", "1....", ".....", "2.5.2"]}
  note: >-
    With no island at r2c5, no channel runs across r1c3-r4c3, so the bridges there close nothing.
