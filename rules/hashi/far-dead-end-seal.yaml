version: 1
id: far-dead-end-seal
name: Isolation by a far dead end
level: 4
cost: 66
in_chains: false
pattern:
  islands: {a: {}, b: {}, c: {}, d: {}, e: {need: 1}}
  channels: [a-b, b-c, c-d, d-e]
  regions:
    part: {doors: [a, b], inside: [c, d]}
    end: {doors: [e]}
  concludes: {a-b: {not_finishing: [a, b]}}
description: >-
  This is isolation by a dead end, with the dead end one island further away. A bridge that finishes both its
  islands would leave their group no way out but to a 1, or to an island that acts like a 1. Look for two
  islands that could finish each other, and follow the open ways from them.
example:
  puzzle:
    grid: ["3...3.3.2", ".........", "...1.....", "2.......2", "...3..1..", "....2....", "3..3..3.4", ".........", "2.2.3.4.4"]
  note: >-
    From the pair r9c1 and r7c1, the way leads through r7c4 and r5c4 to the 1 at r5c7.
near_miss:
  puzzle:
    grid: ["3...3.3.2", ".........", "...1.....", "2.......2", "...3..1..", "....2....", "4..3..3.4", ".........", "3.2.3.4.4"]
  note: >-
    With a 4 at r7c1 and a 3 at r9c1, the answer has a double bridge between them.
