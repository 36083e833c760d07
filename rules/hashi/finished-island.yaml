version: 1
id: finished-island
name: Finished island
level: 1
cost: 0
matcher: finished
role: folded
description: >-
  An island that has all its bridges takes no more, so its other channels close and its single bridges stay
  single.
text: >-
  {island:the} is complete, so {moves*{@move}}.
