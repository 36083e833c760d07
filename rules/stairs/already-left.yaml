version: 1
id: stairs-already-left
name: Already left
puzzle: stairs
level: 1
cost: 0
matcher: finished
role: folded
description: Each position is left once, so when one of its moves is made, the other is ruled out.
text: >-
  Position {island} has its way out, which rules out {moves*{channel}}.
