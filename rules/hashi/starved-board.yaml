version: 1
id: starved-board
name: Too little on the whole board
level: 4
cost: 0
matcher: starved-board
in_chains: false
description: >-
  Colour the islands in two colours, as on a chessboard, so that every open channel joins one of each. If one
  colour needs more bridges than the other can give, the position is impossible.
example:
  puzzle: {grid: ["22222", "22222", "22222", "22222", "22222"]}
  note: >-
    As on a chessboard, 13 islands of one colour need 26 bridges, and the 12 of the other have 24.
near_miss:
  puzzle: {grid: ["2222", "2222", "2222", "2222"]}
  note: >-
    Here the two colours need the same.
