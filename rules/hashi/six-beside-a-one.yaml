version: 1
id: six-beside-a-one
name: "6 beside a 1"
level: 1
cost: 4
matcher: count
when: {clue: 6, reachable: 4, ones: 1, slack: 1, max_bridges: 2}
description: >-
  A 6 can send only one bridge to a neighbouring 1. The other five go to its three other neighbours, so each
  of those gets at least one. Look for a 6 that sees a 1.
example:
  puzzle: {grid: ["1...2..", ".......", "3.2.6.1", ".......", "1...2.."]}
  note: >-
    Whether or not the 1 is joined to the 6, the 6 needs all its other neighbours.
near_miss:
  puzzle: {grid: ["1...2..", ".......", "3.2.5.1", ".......", "1...1.."]}
  note: >-
    A 5 could be filled by the 1 and just two of its other neighbours, if those took double bridges.
