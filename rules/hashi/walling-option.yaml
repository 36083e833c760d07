version: 1
id: walling-option
name: Last ways out
level: 3
cost: 44
matcher: options-wall
when: {ways: {max: 4}, size: {max: 80}}
description: >-
  An island's bridges close other ways: those that they cross, and those of the islands that they finish. If
  skipping one way would force bridges that close the last ways out of a group, that way cannot be skipped.
  Look for a group with two or three ways out, all near one island.
example:
  puzzle: {grid: ["2.1..", ".....", "3...2", ".....", "2...3", ".....", "..2.3"]}
  note: >-
    A bridge down column 3 would cross two ways out of column 1, and use up the 1 at the end of the third.
near_miss:
  puzzle: {grid: ["2.1..", ".....", "2...2", ".....", "1...3", ".....", "..2.3"]}
  note: >-
    With these clues r1c1 cannot have a double bridge to r3c1, so an easier rule puts a bridge on r1c1-r1c3.
