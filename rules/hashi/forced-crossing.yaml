version: 1
id: forced-crossing
name: Forced crossing
level: 3
cost: 46
matcher: options-clash
when: {ways: 1, size: {max: 80}}
in_chains: false
description: >-
  Of two channels that cross, only one can hold a bridge. A bridge nearby may take so much room from two
  islands that one of them needs the first channel and the other needs the second. That bridge cannot be
  there. Look at a place where two channels cross, and at the islands that have little room without them.
example:
  puzzle: {grid: ["3.3.2..", ".......", "2.....2", ".......", "..1.2.3"]}
  note: >-
    r1c5-r5c5 and r3c1-r3c7 cross, so r1c5 and r3c1 cannot both look there for a second bridge.
near_miss:
  puzzle: {grid: ["2.3.2..", ".......", "2.....2", ".......", "..1.3.3"]}
  note: >-
    With a 2 at r1c1, r1c3 can keep two bridges for r1c5, which then does without r1c5-r5c5.
