version: 1
id: sealing-shortage
name: Isolation by a shortage
level: 4
cost: 62
matcher: sealing-shortage
when: {clues: {max: 12}, size: {max: 80}}
in_chains: false
description: >-
  Some islands may need nearly all that their neighbours can give. One wrong bridge then uses up the little
  that is spare, and the neighbours can send nothing elsewhere. If that would close the last ways out of a
  group, the bridge cannot be there. Look for a tight sum next to a group with few ways out.
example:
  puzzle: {grid: ["2.3.5.3", ".1.2.1.", "....2.3", "2..4.3.", "......2", ".....1.", "3..5..2"]}
  note: >-
    The islands along the top and on the right have two ways to the rest, r1c1-r4c1 and r5c7-r7c7. The sum shows
    that the second cannot be used without the first.
near_miss:
  puzzle: {grid: ["3.4.5.3", ".1.2.1.", "....2.3", "2..4.3.", "......2", ".....1.", "3..5..2"]}
  note: >-
    With one more at r1c1 and at r1c3, counting settles both ways without any sum.
