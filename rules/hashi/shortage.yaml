version: 1
id: shortage
name: Shortage
level: 4
cost: 52
matcher: shortage
when: {clues: {max: 6}}
description: >-
  Take a few islands that share their neighbours. Add up what they need, and what those neighbours can still
  give. If a move would leave the neighbours with too little, the move is wrong. Look for high numbers on a
  diagonal, with low ones between them.
example:
  puzzle: {grid: ["3.4..3", "......", "3..3.5", "..2.1.", "...1.2", "2.3.2."]}
  note: >-
    The 1 at r4c5 and the 3 at r6c3 both draw on the same two neighbours, r4c3 and r6c5.
near_miss:
  puzzle: {grid: ["1...3", ".....", "2.1.4", ".....", "3.2.2"]}
  note: >-
    The 1 at r3c3 and the two bottom corners share their neighbours too, but those have enough to give.
