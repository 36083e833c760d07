version: 1
id: wall
name: Wall
level: 3
cost: 36
matcher: wall
when: {size: {max: 80}}
description: >-
  If a bridge would cross every way out of a group, the group would be cut off, so that bridge cannot be
  there. Look for a long channel that runs past a corner or along a side.
example:
  puzzle: {grid: ["....2.3", "3..2...", ".1....3", "2...1..", ".2.3..2"]}
  note: >-
    The four islands in rows 2 and 4 have two channels to the others, and both run across row 3.
near_miss:
  puzzle: {grid: ["....2.3", "3..3...", ".1....3", "1...1..", ".2.3..2"]}
  note: >-
    Here counting puts a bridge on r1c5-r4c5, which closes r3c2-r3c7 by a plain crossing.
