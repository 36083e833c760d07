version: 1
id: four-in-a-corner
name: "4 in a corner"
level: 1
cost: 1
matcher: count
when: {clue: 4, neighbours: 2, borders: 2, slack: 0, placed: 0, max_bridges: 2}
description: A 4 in a corner has two neighbours, and needs a double bridge to both.
text: >-
  {island:the} is in a corner, so it has two neighbours, and each can take at most two bridges. So it sends a
  double bridge to both: {moves*{neighbour}}.
