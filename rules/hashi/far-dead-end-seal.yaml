version: 1
id: far-dead-end-seal
name: Far dead-end seal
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
  A dead-end seal whose last way out lies one island further on. Finishing a pair would leave its region a
  single way out, to an island which that would complete with nothing beyond. Look for a pair that could
  finish each other, and follow the undecided channels from it to a 1.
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
