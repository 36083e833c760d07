version: 1
id: knock-on-seal
name: Isolation in two moves
level: 4
cost: 64
in_chains: false
pattern:
  islands: {a: {}, b: {}, c: {need: 1, open: 2}, d: {need: 1}}
  channels: [a-b, b-c, c-d]
  regions: {part: {doors: [a, b, d], inside: [c]}}
  concludes: {a-b: {not_finishing: [a, b]}}
description: >-
  When a bridge finishes both its islands, a neighbour may be left with one place for its last bridge. That
  second bridge can finish two more islands, and close the last way out of their group. Then the first bridge
  cannot be there. Look for an island that needs one bridge and has two ways, next to two islands that could
  finish each other.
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
