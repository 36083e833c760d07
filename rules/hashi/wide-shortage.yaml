version: 1
id: wide-shortage
name: Wide shortage
level: 4
cost: 60
matcher: shortage
when: {clues: {max: 16}}
in_chains: false
description: >-
  This is a shortage over more than six islands. Mark the islands that take and those that give in turn, as on
  a chessboard, by following the open channels. Look for it only when nothing smaller helps.
example:
  puzzle: {grid: ["2.3.2..3.", "........2", "2..2.4.4.", ".........", "4.2..3.1.", "...3.....", "3....2..3", ".........", "3..4.3.1."]}
  note: >-
    Four islands take and three give, and no smaller set shows as much.
near_miss:
  puzzle: {grid: ["3.4.2..3.", "........2", "2..2.4.4.", ".........", "4.2..3.1.", "...3.....", "3....2..3", ".........", "3..4.3.1."]}
  note: >-
    With a 3 and a 4 at the top left, counting runs through the whole board.
