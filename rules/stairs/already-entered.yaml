version: 1
id: stairs-already-entered
name: Already entered
puzzle: stairs
level: 1
cost: 0
matcher: finished
when: {way_in: 1}
role: folded
description: >-
  Each position is entered once, so when one move to it is made, all others to it are ruled out.
text: >-
  Position {island} has its way in, which rules out {moves*{channel}}.
