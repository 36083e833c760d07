version: 1
id: starved-board
name: "Starved board"
level: 4
cost: 0
matcher: starved-board
in_chains: false
description: >-
  The sum of a starved region, over any number of islands. Colour them in turn, as on a chessboard, by
  following the open channels: if one colour needs more than the other has, the position is impossible.
example:
  puzzle: {grid: ["22222", "22222", "22222", "22222", "22222"]}
  note: >-
    As on a chessboard, 13 islands of one colour need 26 bridges, and the 12 of the other have 24.
near_miss:
  puzzle: {grid: ["2222", "2222", "2222", "2222"]}
  note: >-
    Here the two colours need the same.
