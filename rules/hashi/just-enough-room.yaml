version: 1
id: just-enough-room
name: Just enough room
level: 1
cost: 2
matcher: count
when: {slack: 0}
description: >-
  When an island's channels can take exactly as many bridges as it needs, all of them are filled.
text: >-
  {island:the} needs {@needs}, and there is room for exactly {room#}. So it sends {moves*{free#}{had?| more}
  to {neighbour}}.
