version: 1
id: looping-option
name: Loop through one island
level: 3
cost: 34
matcher: options-seal
when: {ways: {max: 4}, looped: {min: 1}}
description: >-
  Where loops are forbidden, an island cannot send bridges to two neighbours that are joined already. If
  skipping one of its ways would force it to do that, the way cannot be skipped. Look for an island with two
  neighbours in the same group.
example:
  puzzle: {grid: ["2.2.2", ".....", "3.4.3"], loops: false}
  note: >-
    Loops are forbidden here, and counting joins r1c1 to r1c5 by way of the bottom row.
near_miss:
  puzzle: {grid: ["1.2.3", ".....", "3.4.3"], loops: false}
  note: >-
    With a 3 at r1c5, the 2 at r1c3 can send both its bridges there, which closes no loop. In the answer it
    does.
