version: 1
id: closed-loop
name: Closed loop
level: 2
cost: 0
matcher: loop
description: >-
  Where loops are forbidden, bridges that form one show that the position is impossible.
example:
  puzzle: {grid: ["2.3", "...", "2.3"], loops: false}
  played: [[0, 0, 2, 0, 1], [0, 0, 0, 2, 1], [2, 0, 2, 2, 1], [0, 2, 2, 2, 1]]
  note: >-
    The four bridges form a ring, in a puzzle that forbids loops.
near_miss:
  puzzle: {grid: ["2.3", "...", "2.3"], loops: false}
  played: [[0, 0, 2, 0, 2], [2, 0, 2, 2, 1], [0, 2, 2, 2, 2]]
  note: >-
    Three channels join the four islands. The double bridges do not count as loops.
