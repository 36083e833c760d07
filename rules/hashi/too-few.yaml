version: 1
id: too-few
name: Not enough room
level: 1
cost: 0
matcher: overdrawn
description: >-
  An island that cannot get as many bridges as its number shows that the position is impossible.
text: >-
  {neighbours?{island:the} sees no other island, so it can get no bridge|{island:the} {placed?|still }needs
  {@needs}, but {room?{placed?all its channels are closed|none of its channels can take another}|there is room
  for only {room#}: {open*{free#}{had?| more} to {neighbour}}}}.
