version: 1
id: stairs-visited-twice
name: Visited twice
puzzle: stairs
level: 1
cost: 0
matcher: overdrawn
when: {need: {max: -1}}
description: A position that is entered twice, or left twice, shows that the moves made are no route.
text: >-
  Position {island} is {way_in?left|entered} more than once.
