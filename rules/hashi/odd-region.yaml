version: 1
id: odd-region
name: Odd region
level: 4
cost: 0
matcher: odd-region
when: {clues: {max: 14}}
description: >-
  Islands that can only get further bridges from each other must need an even number in all. If it is odd, the
  position is impossible.
text: >-
  {members} can get further bridges only from each other, and still need {needs}: {need} in all. Each bridge
  supplies two, so an odd total cannot be met.
