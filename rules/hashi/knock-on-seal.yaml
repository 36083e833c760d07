version: 1
id: knock-on-seal
name: Knock-on seal
level: 4
cost: 64
in_chains: false
pattern:
  islands: {a: {}, b: {}, c: {need: 1, open: 2}, d: {need: 1}}
  channels: [a-b, b-c, c-d]
  regions: {part: {doors: [a, b, d], inside: [c]}}
  concludes: {a-b: {not_finishing: [a, b]}}
description: >-
  Finishing two islands at once may leave a neighbour just one place to get its last bridge, and so finish
  that island too. If every way out of a region starts at those three, it would be cut off. Look for an
  island that lacks one bridge and has two channels left, next to a pair that could finish each other.
example:
  puzzle:
    grid: ["3..4..2", "....2..", "4.2....", "....4.5", "..2....", "1..4.2.", "..3.2.2"]
  note: >-
    r3c1 and r3c3 could finish each other, and the 3 in the corner would then have to finish r1c4.
near_miss:
  puzzle:
    grid: ["4..5..2", "....2..", "4.2....", "....4.5", "..2....", "1..4.2.", "..3.2.2"]
  note: >-
    With a 4 at r1c1 and a 5 at r1c4, counting settles it all.
