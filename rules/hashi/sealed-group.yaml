version: 1
id: sealed-group
name: Sealed group
level: 2
cost: 13
matcher: seal
description: >-
  If filling a channel would complete the last two unfinished islands of a group, nothing could join that
  group any more. Unless it is the whole puzzle, the channel is not filled. Look for a group with just one or
  two unfinished islands.
text: >-
  {ends} each lack just {need:bridges}{size>2?|, and the islands joined to them have no other way out}. {need?|A
  {had?|further }bridge|{need#} {had?|more }bridges} on {channel} would finish both, and cut a group of {size#}
  islands off from {@the-rest}. So {@move}.
brief: >-
  Filling {channel} would seal off {size#} islands, so it {count?stays empty|holds at most {count#}}.
example:
  puzzle: {grid: ["1.3.2.", "......", "2.4..2"]}
  note: >-
    After its double bridge to r1c5, the 3 acts like a 1, and it faces another 1.
near_miss:
  puzzle: {grid: ["1.4.1.", "......", "1.4..1"]}
  note: >-
    Here counting places every bridge before a group is in any danger.
