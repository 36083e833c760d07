version: 1
id: odd-region
name: Odd pocket
level: 4
cost: 0
matcher: odd-region
when: {clues: {max: 14}}
description: >-
  Every bridge has two ends. If some islands can get further bridges only from each other, they must need an
  even number in all. If the number is odd, the position is impossible.
example:
  puzzle: {grid: ["3.5..2.", ".......", "..3...2", "2....1.", "..2.3.3"]}
  played: [[2, 0, 2, 2, 2]]
  note: >-
    The clues add up to an even number, but this double bridge leaves two parts that each need an odd number.
near_miss:
  puzzle: {grid: ["2.5..2.", ".......", "..3...3", "2....1.", "..2.3.3"]}
  played: [[2, 0, 2, 2, 2]]
  note: >-
    With one less at r1c1 and one more at r3c7, each part needs an even number.
