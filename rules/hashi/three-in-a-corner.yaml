version: 1
id: three-in-a-corner
name: "3 in a corner"
level: 1
cost: 3
matcher: count
when: {clue: 3, borders: 2, reachable: 2, limited: 0, max_bridges: 2}
description: >-
  A 3 in a corner has two neighbours, and either alone can take only two bridges, so each gets at least one.
  Look at the four corners first.
example:
  puzzle: {grid: ["3.2.3", ".....", "3.2.3"]}
  note: >-
    The 3 cannot send all its bridges one way.
near_miss:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  note: >-
    A 2 in a corner could send both its bridges one way, as far as its number goes.
