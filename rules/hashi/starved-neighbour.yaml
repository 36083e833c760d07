version: 1
id: starved-neighbour
name: Starved diagonal
level: 3
cost: 38
matcher: options-starve
when: {ways: {max: 4}}
description: >-
  Two islands on a diagonal share two neighbours. A way to fill one that uses up too much of those neighbours
  starves the other. Strike it out, and keep what the other ways agree on.
text: "{@options}"
short: "{@options-short}"
example:
  puzzle: {grid: ["2...3", ".....", "3.2.2", ".....", "3.2.1"]}
  note: >-
    The 2 at r3c3 and the 1 at r5c5 lie on a diagonal, and the 1 has no neighbours but the two that they
    share.
near_miss:
  puzzle: {grid: ["2...3", ".....", "3.2.3", ".....", "3.1.1"]}
  note: >-
    A 3 at r3c5 has enough for both r3c3 and r5c5, and in the answer it serves both.
