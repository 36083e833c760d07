version: 1
id: no-loop
name: No loop
level: 2
cost: 12
matcher: no-loop
description: >-
  Where loops are forbidden, two islands that bridges already join by another way cannot get a bridge between
  them. A double bridge is no loop.
text: >-
  The ends of {channel} are joined already. A bridge there would close a loop through {members}, so it stays
  empty.
