version: 1
id: stairs-one-way-in
name: One way into a part
puzzle: stairs
level: 3
cost: 30
matcher: one-door
when: {size: {max: 30}, way_in: 1}
description: >-
  The route must enter every part of the staircase. If just one move that enters a part is left, that one is
  made.
text: >-
  The only move left that leads into positions {members} is {channel}. The route must get there from the other
  {outside?|position|{outside} positions}, so it goes {channel:stride}.
