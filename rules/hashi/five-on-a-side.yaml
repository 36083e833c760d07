version: 1
id: five-on-a-side
name: "5 on a side"
level: 1
cost: 3
matcher: count
when: {clue: 5, borders: 1, reachable: 3, limited: 0, max_bridges: 2}
description: >-
  A 5 on the edge of the board has three neighbours, and any two can take only four bridges, so each gets at
  least one. Look along the four sides first.
example:
  puzzle: {grid: ["2.5.3", ".....", "..2.2", ".....", "1...1"]}
  note: >-
    The 5 is one short of double bridges to all three neighbours.
near_miss:
  puzzle: {grid: ["2.4.2", ".....", "..1.2", ".....", "1...2"]}
  note: >-
    A 4 on a side is two short of double bridges all round, so its number alone promises no neighbour a bridge.
