version: 1
id: two-two
name: "2=2"
level: 2
cost: 11
matcher: seal
when: {size: 2, filled: 2}
description: >-
  Two 2s joined by a double bridge would both be finished, and cut off from the rest. Unless they are the
  whole puzzle, they share at most one bridge. Look for two 2s that see each other.
example:
  puzzle: {grid: ["2.2", "...", "2.2"]}
  note: >-
    The same holds on all four sides of this square.
near_miss:
  puzzle: {grid: ["2.3", "...", "2.3"]}
  played: [[0, 0, 2, 0, 2]]
  note: >-
    A 3 still needs a bridge after a double bridge from a 2, so the pair is not cut off.
