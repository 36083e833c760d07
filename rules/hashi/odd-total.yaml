version: 1
id: odd-total
name: Odd total
level: 4
cost: 0
matcher: odd-total
in_chains: false
description: >-
  Every bridge has two ends, so the clues of a puzzle add up to an even number. An odd total means a wrong
  clue.
example:
  puzzle: {grid: ["2.2", "...", "2.1"]}
  note: >-
    Each island has room for its bridges, but no way to draw them comes out even.
near_miss:
  puzzle: {grid: ["2.2", "...", "1.1"]}
  note: >-
    With one clue lower, the total is 6, and three bridges solve it.
