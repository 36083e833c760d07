version: 1
id: sealing-shortage
name: Sealing shortage
level: 4
cost: 62
matcher: sealing-shortage
when: {clues: {max: 12}, size: {max: 80}}
in_chains: false
description: >-
  In a shortage with a little to spare, that spare may be needed for a region's way out. Whatever else would
  spend it, and so close every way out, cannot happen. Look for a shortage that only just fails, next to a
  region with few ways out.
example:
  puzzle: {grid: ["2.3.5.3", ".1.2.1.", "....2.3", "2..4.3.", "......2", ".....1.", "3..5..2"]}
  note: >-
    The islands along the top and on the right have two ways to the rest, r1c1-r4c1 and r5c7-r7c7. The sum shows
    that the second cannot be used without the first.
near_miss:
  puzzle: {grid: ["3.4.5.3", ".1.2.1.", "....2.3", "2..4.3.", "......2", ".....1.", "3..5..2"]}
  note: >-
    With one more at r1c1 and at r1c3, counting settles both ways without any sum.
