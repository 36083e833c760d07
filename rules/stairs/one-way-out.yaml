version: 1
id: stairs-one-way-out
name: One way out of a part
puzzle: stairs
level: 3
cost: 30
matcher: one-door
when: {size: {max: 30}}
description: >-
  The route must leave every part of the staircase. If just one move that leaves a part is left, that one is
  made.
text: >-
  The only move left that leads out of positions {members} is {channel}. The route must get to the other
  {outside?|position|{outside} positions} too, so it goes {channel:stride}.
