version: 1
id: eight-in-the-middle
name: "8 in the middle"
level: 1
cost: 1
matcher: count
when: {clue: 8, slack: 0, max_bridges: 2}
description: An 8 needs a double bridge in all four directions.
text: >-
  {island:the} needs a double bridge in all four directions, so {moves?|{channel} gets {@gain}|it fills its
  channels to {moves*{neighbour}}}.
