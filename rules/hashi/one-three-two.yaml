version: 1
id: one-three-two
name: "1-3=2"
level: 3
cost: 31
matcher: options-seal
when: {clue: 3, ways: 1, sealed: 1, size: 3, joined: 2}
description: >-
  A 3 cannot give all its bridges to a 1 and a 2: the three would be finished and cut off. At least one bridge
  goes elsewhere. Look for a 3 that sees a 1 and a 2.
example:
  puzzle: {grid: ["2.1..", ".....", "3.2.3", ".....", "1...2"]}
  note: >-
    The 3 at r3c1 has a 2 above it and a 1 below.
near_miss:
  puzzle: {grid: ["3.1..", ".....", "3.2.3", ".....", "2...2"]}
  note: >-
    With a 3 above and a 2 below, r3c1 can give them all its bridges and finish neither. In the answer it
    does.
