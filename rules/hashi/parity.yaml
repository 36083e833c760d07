version: 1
id: parity
name: Parity
level: 4
cost: 50
matcher: parity
when: {clues: {max: 14}}
description: >-
  A bridge within a set of islands supplies two bridge ends, and one that leaves it supplies one. If a single
  undecided channel leaves the set, its further bridges are odd or even as the set's need is. Look for a small
  undecided patch that hangs on the rest by one channel.
example:
  puzzle: {grid: ["3.3.3.3", ".......", "...1..3", "2...1..", "...2..3"]}
  note: >-
    The five islands on the left hang on the rest by r1c5-r1c7 alone. Their clues add up to 12, so that
    channel holds an even number.
near_miss:
  puzzle: {grid: ["3.3.2.2", ".......", "...1..3", "2...1..", "...2..3"]}
  note: >-
    Here the same five clues add up to 11, and r1c5-r1c7 stays single. Easier rules show that first.
