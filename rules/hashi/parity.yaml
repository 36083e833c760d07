version: 1
id: parity
name: Parity
level: 4
cost: 50
matcher: parity
when: {clues: {max: 14}}
description: >-
  A bridge within a set of islands supplies two bridge ends, and one that leaves it supplies one. If a single
  undecided channel leaves the set, its further bridges are odd or even as the set's need is.
text: >-
  {members} still need {needs}: {need} in all, an {odd?even|odd} number. A bridge among them supplies two, and
  {channel} is their only other open channel, so it takes an {odd?even|odd} number of further bridges. So
  {moves?|{@move}|it gets exactly one more}.
short: >-
  The {clues} islands {members} still need {need} bridge ends in all, an {odd?even|odd} number. A bridge among
  them supplies two, and {channel} is their only other open channel. So {moves?|{@move}|it gets exactly one
  more}.
