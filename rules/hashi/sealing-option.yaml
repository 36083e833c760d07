version: 1
id: sealing-option
name: Isolation around one island
level: 3
cost: 34
matcher: options-seal
when: {ways: {max: 4}}
description: >-
  An island may be able to finish itself and several neighbours at once. If no other island of their group
  could take a bridge, the group would be cut off, so the island must send a bridge somewhere else. Look for
  an island whose neighbours need just what it could give them.
example:
  puzzle: {grid: ["2...3", ".....", "3.2.2", ".....", "4.3.1"]}
  note: >-
    After the 4 has its double bridges, r3c1 and r5c3 need one more each, and the 2 at r3c3 could finish
    both.
near_miss:
  puzzle: {grid: ["2...3", ".....", "2.2.2", ".....", "4.4.1"]}
  note: >-
    Here the 4 in the corner finishes r3c1, and r5c3 needs two more, so one bridge from r3c3 leaves that
    group open.
