version: 1
id: blocked-channel
name: Blocked ways
level: 3
cost: 40
matcher: options-starve
when: {ways: {max: 4}, blocked: {min: 1}}
description: >-
  Sometimes one island's bridges would cross the ways that another island needs. Suppose the first island
  skips one of its ways, and see where its bridges must then go. If they leave the second island with too
  little room, the way cannot be skipped. Look for an island with little room to spare whose ways are crossed
  by two ways of one other island.
example:
  puzzle: {grid: ["2.3.2..", ".......", "2.....2", ".......", "1...3.3"]}
  note: >-
    The 3 at r5c5 needs r1c5-r5c5 or the 1 at r5c1, and the 2 at r3c1 could take both away.
near_miss:
  puzzle: {grid: ["2.3.2..", ".......", "1.....2", ".......", "2...3.3"]}
  note: >-
    A 1 at r3c1 can cross r1c5-r5c5 or take from r5c1, but not both. In the answer, r1c1-r3c1 stays empty.
