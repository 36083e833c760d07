version: 1
id: stairs-already-left
name: Already left
puzzle: stairs
level: 1
cost: 0
matcher: finished
role: folded
description: Each position is left once, so when one of its moves is made, the other is ruled out.
example:
  puzzle: {stairs: [4, 4, 2, 5, 2, 4, 4]}
  note: >-
    Only 4→5 lands on position 5, so position 4 cannot use its other move.
near_miss:
  puzzle: {stairs: [4, 4, 2, 5, 2, 1, 4]}
  note: >-
    Here each move is made only when its position has no other left.
