version: 1
id: sealed-group
name: Sealed group
level: 2
cost: 13
matcher: seal
description: >-
  If filling a channel would complete the last two unfinished islands of a group, nothing could join that
  group any more. Unless it is the whole puzzle, the channel is not filled.
text: >-
  {ends} each lack just {need:bridges}{size>2?|, and the islands joined to them have no other way out}. {need?|A
  {had?|further }bridge|{need#} {had?|more }bridges} on {channel} would finish both, and cut a group of {size#}
  islands off from {@the-rest}. So {@move}.
example:
  puzzle: {grid: ["1.3.2.", "......", "2.4..2"]}
  note: >-
    After its double bridge to r1c5, the 3 acts like a 1, and it faces another 1.
near_miss:
  puzzle: {grid: ["1.4.2.", "......", "1.4..2"]}
  note: >-
    A 4 at r1c3 has a bridge to spare after joining the 1 and the 2, so the group stays open.
