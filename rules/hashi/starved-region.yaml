version: 1
id: starved-region
name: Starved region
level: 4
cost: 0
matcher: starved
when: {clues: {max: 16}}
description: >-
  If some islands need more bridges than all their neighbours have left to give, the position is impossible.
text: >-
  {@takers-need}. But {givers?|{@givers-give}{inlets?|, and }}{inlets?|{inlets} can supply only
  {carried#}{@counts-twice}}. That is not enough.
