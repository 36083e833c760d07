version: 1
id: just-enough-room
name: Just enough room
level: 1
cost: 2
matcher: count
when: {slack: 0}
description: >-
  When an island's ways have room for exactly as many bridges as it needs, all that room is used. Look at an
  island again whenever one of its ways closes.
example:
  puzzle: {grid: ["1.3", "...", "1.3"]}
  note: >-
    The 3 at r1c3 can send only one bridge to the left.
near_miss:
  puzzle: {grid: ["1.2", "...", "1.2"]}
  note: >-
    A 2 at r1c3 has the same room for three bridges but needs only two, so it does not fill both channels.
