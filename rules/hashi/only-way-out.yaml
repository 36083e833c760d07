version: 1
id: only-way-out
name: Only way out
level: 2
cost: 15
matcher: way-out
description: >-
  All islands must end up joined. If just one open channel leads out of a group or region, it holds a bridge.
text: >-
  {channel} is the only way out for {@region}. {size>1?It|They} must be joined to {@the-rest}, so that channel
  gets {@gain}.
example:
  puzzle: {grid: ["3.4..2.", ".......", "..3.2.2", "2....1.", "..1.3.3"]}
  note: >-
    No count demands a bridge on r1c3-r3c3, but the board falls in two without one.
near_miss:
  puzzle: {grid: ["2.5..2.", ".......", "..3.2.2", "2....1.", "..1.3.3"]}
  note: >-
    A 5 at r1c3 needs that channel anyway, so counting gets there first.
