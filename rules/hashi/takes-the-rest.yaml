version: 1
id: takes-the-rest
name: Takes the rest
level: 1
cost: 5
matcher: count
description: >-
  Add up what all but one of an island's channels can take. Whatever is still missing must go on the remaining
  channel. Look for an island whose channels have room for just one bridge more than it needs.
example:
  puzzle: {grid: ["1.1", "...", "2.2"]}
  note: >-
    The 2 at r3c1 cannot get both its bridges from the 1 above it.
near_miss:
  puzzle: {grid: ["1.1", "...", "3.3"]}
  note: >-
    A 3 at r3c1 needs all the room that it has, so there is no rest to work out.
