version: 1
id: seven-in-the-middle
name: "7 in the middle"
level: 1
cost: 3
matcher: count
when: {clue: 7, slack: 1, reachable: 4, limited: 0, max_bridges: 2}
description: >-
  Any three neighbours of a 7 can take only six bridges, so all four get at least one. Look for 7s right after
  the 8s.
example:
  puzzle: {grid: ["3.6.4", ".....", "3.7.3", ".....", "2.5.1"]}
  note: >-
    The 7 is one short of double bridges all round.
near_miss:
  puzzle: {grid: ["4.6.4", ".....", "3.6.3", ".....", "2.5.1"]}
  note: >-
    A 6 with four neighbours could skip one of them, as far as its number goes.
