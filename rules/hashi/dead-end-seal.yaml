version: 1
id: dead-end-seal
name: Isolation by a dead end
level: 4
cost: 65
in_chains: false
pattern:
  islands: {a: {}, b: {}, c: {}, d: {need: 1}}
  channels: [a-b, b-c, c-d]
  regions:
    part: {doors: [a, b], inside: [c]}
    end: {doors: [d]}
  concludes: {a-b: {not_finishing: [a, b]}}
description: >-
  When a bridge finishes both its islands, their other ways close. That may leave a group with only one way
  out, and that way may lead to a dead end, such as a 1. The group would then be cut off, so the bridge cannot
  be there. Look for two islands that could finish each other, two channels away from a 1.
example:
  puzzle:
    grid: ["3...3.3.2", ".........", "...1.....", "2.......2", "...3..1..", "....1....", "2..3..2.3", ".........", "1.2.3.5.4"]
  note: >-
    A double bridge from r7c1 to r7c4 would leave only the channel from r5c4 to the 1 at r5c7.
near_miss:
  puzzle:
    grid: ["3...3.3.2", ".........", "...1.....", "2.......2", "...3..1..", "....1....", "3..4..2.3", ".........", "1.2.3.5.4"]
  note: >-
    With a 3 at r7c1 and a 4 at r7c4, the answer has that double bridge.
