version: 1
id: leftover
name: The leftover
level: 1
cost: 2
matcher: count
when: {open: 1, slack: 0}
description: >-
  When all but one of an island's channels are settled, whatever it still needs goes on that one.
text: >-
  {island:the} still needs {@needs}, and only its channel to {moves*{neighbour}} can take {need?|it|them}. So
  {channel} gets {@gain}.
