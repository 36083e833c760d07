version: 1
id: stairs-stays-put
name: Stays put
puzzle: stairs
level: 1
cost: 1
matcher: early-loop
when: {size: 1}
description: >-
  A move that lands where it started visits nothing new, so it is never part of a route, unless the staircase
  has one step. Look for 1s, and for numbers that go once round the staircase.
example:
  puzzle: {stairs: [3, 6, 4, 2, 2, 5]}
  note: >-
    Six steps down is once round this staircase. Going up from a 1 stays put as well.
near_miss:
  puzzle: {stairs: [3, 6, 4, 2, 2, 3]}
  note: >-
    With a 3 at position 5, both its moves land on position 1, and every move leads somewhere else.
