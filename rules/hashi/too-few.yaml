version: 1
id: too-few
name: Not enough room
level: 1
cost: 0
matcher: overdrawn
description: >-
  An island that cannot get as many bridges as its number shows that the position is impossible.
text: >-
  {island:the} {neighbours?sees no other island, so it can get no bridge|needs {@needs}, but
  {offers?{placed?all its channels are closed|none of its channels can take another}|can send
  {offers:only}|has room for only {room#}: {offers:offer}}}.
example:
  puzzle: {grid: ["4.3", "...", "1.2"]}
  note: >-
    The 4 needs two double bridges, and one of its neighbours is a 1.
near_miss:
  puzzle: {grid: ["4.3", "...", "2.1"]}
  note: >-
    The 1 and the 2 have changed places, and the 4 has just the room that it needs.
