version: 1
id: parity
name: Parity
level: 4
cost: 50
matcher: parity
when: {clues: {max: 14}}
description: >-
  Every bridge has two ends, so a bridge between two islands of a set meets two of their needs. Take a set
  that has only one open way to any other island, and add up what it needs. If the sum is odd, that way gets
  an odd number of bridges, and if it is even, an even number. Look for a small unfinished patch that hangs on
  the rest by one channel.
example:
  puzzle: {grid: ["3.3.3.3", ".......", "...1..3", "2...1..", "...2..3"]}
  note: >-
    The five islands on the left hang on the rest by r1c5-r1c7 alone. Their clues add up to 12, so that
    channel holds an even number.
near_miss:
  puzzle: {grid: ["3.3.2.2", ".......", "...1..3", "2...1..", "...2..3"]}
  note: >-
    Here the same five clues add up to 11, and r1c5-r1c7 stays single. Easier rules show that first.
