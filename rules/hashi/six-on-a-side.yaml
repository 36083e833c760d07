version: 1
id: six-on-a-side
name: "6 on a side"
level: 1
cost: 1
matcher: count
when: {clue: 6, neighbours: 3, borders: 1, slack: 0, placed: 0, max_bridges: 2}
description: >-
  A 6 on the edge of the board has three neighbours, and needs a double bridge to all three.
text: >-
  {island:the} is on a side, so it has three neighbours, and each can take at most two bridges. So it sends a
  double bridge to all three: {moves*{neighbour}}.
