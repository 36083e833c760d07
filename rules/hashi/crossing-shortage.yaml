version: 1
id: crossing-shortage
name: Crossing shortage
level: 4
cost: 56
matcher: crossing-shortage
when: {clues: {max: 16}}
in_chains: false
description: >-
  A bridge may cross channels that a set of islands cannot do without, although no single one of them depends
  on those. If their neighbours could not make up for the loss, the channel stays empty.
text: >-
  {@crossing-bridge}. {@takers-need}, but {givers?{inlets?could then get none|}|{givers} would then have
  {@left}{inlets?|, and }}{inlets?|{givers?then |}{inlets} could supply only {carried}{@counts-twice}}. That
  is not enough, so {channel} stays empty.
short: >-
  {@crossing-bridge}. {takers} {takers?|needs|need} {needed} more, but then {givers?|{givers} could give
  {offered}, and }{takers?|its|their} other channels could supply {carried?nothing|only {carried}}. So
  {channel} stays empty.
example:
  puzzle: {grid: ["....2.3", ".......", "3..2..2", "..3.2..", ".......", "2.4.2.1"]}
  note: >-
    The 2 at r4c5 could do without r1c5-r4c5, but only by taking what r6c3 and r6c7 need.
near_miss:
  puzzle: {grid: ["....2.3", ".......", "3..2..2", "..3.1..", ".......", "3.4.2.1"]}
  note: >-
    A 1 at r4c5 needs less. The answer has a bridge on r3c4-r3c7.
