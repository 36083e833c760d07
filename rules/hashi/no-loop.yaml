version: 1
id: no-loop
name: No loop
level: 2
cost: 12
matcher: no-loop
description: >-
  Where loops are forbidden, two islands that bridges already join by another way cannot get a bridge between
  them. A double bridge is no loop. Look at the empty channels inside a group whenever it grows.
example:
  puzzle: {grid: ["2.3", "...", "2.3"], loops: false}
  note: >-
    Loops are forbidden here, and counting puts bridges on three sides of the square.
near_miss:
  puzzle: {grid: ["2.1", "...", "2.1"], loops: false}
  note: >-
    With 1s on the right, that side stays empty, so a bridge on r1c1-r3c1 closes no loop.
