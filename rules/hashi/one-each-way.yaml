version: 1
id: one-each-way
name: One each way
level: 1
cost: 3
matcher: count
when: {slack: 1, limited: 0, reachable: {min: 2}, max_bridges: 2}
description: >-
  A 3 with two neighbours, a 5 with three or a 7 with four needs all but one of the bridges that it has room
  for. It cannot skip a neighbour, so each gets at least one bridge. Look for odd numbers that have lost a
  neighbour to a crossing bridge.
example:
  puzzle: {grid: ["..2.3", "1....", "..5.6", ".....", "2.4.3"]}
  note: >-
    The 5 is not on a side, but it sees only three islands.
near_miss:
  puzzle: {grid: ["..1.3", "1....", "..4.6", ".....", "2.4.3"]}
  note: >-
    A 4 with three neighbours is two short of double bridges all round, so its number alone promises none of
    them a bridge.
