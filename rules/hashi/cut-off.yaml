version: 1
id: cut-off
name: Cut off
level: 2
cost: 0
matcher: cut-off
description: >-
  Islands that have no open channel to the others can never join them, so the position is impossible.
text: >-
  {size?|{members:the} has|{size?||{members}|{members}|{members}|the {size} islands around {anchor}}
  {finished?have|are all complete, and have}} no way left to {@the-rest}.
