version: 1
id: takes-the-rest
name: Takes the rest
level: 1
cost: 5
matcher: count
description: >-
  Pick one way of an island, and add up the room on its other ways. If that is less than the island needs, the
  rest must go the way that you picked. Look for an island that has room for just one bridge more than it
  needs.
example:
  puzzle: {grid: ["1.1", "...", "2.2"]}
  note: >-
    The 2 at r3c1 cannot get both its bridges from the 1 above it.
near_miss:
  puzzle: {grid: ["1.1", "...", "3.3"]}
  note: >-
    A 3 at r3c1 needs all the room that it has, so there is no rest to work out.
