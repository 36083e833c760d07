version: 1
id: dead-end
name: Dead end
level: 3
cost: 37
matcher: dead-end
when: {clues: {max: 6}, size: {max: 80}}
description: >-
  A 1 takes a single bridge, so no path can lead through it: it is a dead end. So is a group that needs only
  one more bridge in all. If all but one of a group's ways out lead to dead ends, the remaining way must get a
  bridge. Look for a corner of the board that is fenced in by 1s.
example:
  puzzle: {grid: ["3.3.1..", ".......", "2.....2", ".......", "..1.3.3"]}
  note: >-
    Three channels leave the group at the top left, but two of them end at a 1.
near_miss:
  puzzle: {grid: ["3.2.2..", ".......", "2.....2", ".......", "..1.3.3"]}
  note: >-
    A 2 at r1c5 can pass the way on to r5c5. In the answer it does, and r3c1-r3c7 stays empty.
