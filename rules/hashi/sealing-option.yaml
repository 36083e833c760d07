version: 1
id: sealing-option
name: Sealing option
level: 3
cost: 34
matcher: options-seal
when: {ways: {max: 4}}
description: >-
  List the ways to fill one island, and strike out those that would complete a whole group and cut it off.
  Whatever the other ways agree on is certain. Look for an island whose neighbours could all be completed by
  it, in groups that have no other unfinished island.
example:
  puzzle: {grid: ["2...3", ".....", "3.2.2", ".....", "4.3.1"]}
  note: >-
    After the 4 has its double bridges, r3c1 and r5c3 need one more each, and the 2 at r3c3 could complete
    both.
near_miss:
  puzzle: {grid: ["2...3", ".....", "2.2.2", ".....", "4.4.1"]}
  note: >-
    Here the 4 in the corner completes r3c1, and r5c3 needs two more, so one bridge from r3c3 leaves that
    group open.
