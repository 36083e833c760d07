version: 1
id: two-four-two
name: "2=4=2"
level: 3
cost: 32
matcher: options-seal
when: {clue: 4, ways: 1, sealed: 1, size: 3, joined: 2, max_bridges: 2}
description: >-
  A 4 cannot have double bridges to two 2s: the three would be finished and cut off. At least one bridge goes
  elsewhere. Look for a 4 that sees two 2s.
example:
  puzzle: {grid: ["2.4.2", ".....", "1.2..", ".....", "..3.2"]}
  note: >-
    The 4 lies between two 2s, and has one other neighbour.
near_miss:
  puzzle: {grid: ["3.3.2", ".....", "1.2..", ".....", "..3.2"]}
  note: >-
    With 3s at r1c1 and r1c3, the top row can take all the bridges of r1c3 and still go on. In the answer it
    does.
