version: 1
id: one-one
name: "1-1"
level: 2
cost: 10
matcher: seal
when: {size: 2, filled: 1}
description: >-
  Two 1s joined to each other would both be finished, and cut off from the rest. Unless they are the whole
  puzzle, they are not joined. Look for two 1s that see each other.
example:
  puzzle: {grid: ["1.1", "...", "2.2"]}
  note: >-
    The 1s see each other, but each needs its one bridge to reach the rest.
near_miss:
  puzzle: {grid: ["1.3", "...", "2.4"]}
  note: >-
    With a 3 at r1c3, a bridge to the 1 leaves two to go on with. The answer has that bridge.
