version: 1
id: too-many
name: Too many bridges
level: 1
cost: 0
matcher: overdrawn
when: {need: {max: -1}}
in_chains: false
description: >-
  An island with more bridges than its number shows that the position is impossible.
example:
  puzzle: {grid: ["2.4", "...", "1.3"]}
  played: [[0, 0, 2, 0, 2], [0, 0, 0, 2, 1]]
  note: >-
    Count the bridges at r1c1.
near_miss:
  puzzle: {grid: ["3.4", "...", "2.3"]}
  played: [[0, 0, 2, 0, 2], [0, 0, 0, 2, 1]]
  note: >-
    The same bridges are exactly right for a 3 at r1c1.
