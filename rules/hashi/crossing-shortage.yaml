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
  A bridge on {channel} would cross {crossed}. {@takers-need}, but then {givers?|{@givers-give}{inlets?|, and
  }}{inlets?|{inlets} can supply only {carried#}{@counts-twice}}. That is not enough, so {channel} stays
  empty.
short: >-
  A bridge on {channel} would cross {crossed}. {takers} need {needed} more, but then {givers?|{givers} could
  give only {offered}, and }their other channels could supply {carried?none|only {carried}}. So {channel}
  stays empty.
