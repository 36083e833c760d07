version: 1
id: stairs-visited-twice
name: Visited twice
puzzle: stairs
level: 1
cost: 0
matcher: overdrawn
when: {need: {max: -1}}
description: A position that is entered twice, or left twice, shows that the moves made are no route.
example:
  puzzle: {stairs: [3, 6, 3, 5, 2, 4, 5]}
  note: >-
    Under a supposition, two positions are left with one way in each, and both lead from position 4.
near_miss:
  puzzle: {stairs: [2, 7, 4, 7, 3, 3, 5]}
  note: >-
    Here nothing has to be supposed, and each move made rules out its rivals.
