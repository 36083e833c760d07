version: 1
id: what-if
name: What if
level: 5
cost: 70
matcher: what-if
description: >-
  When no direct rule applies, suppose one thing about one channel and follow the rules from there. If that
  ends in a contradiction, the opposite is true. This is still logic, not guessing: nothing rests on the
  supposition afterwards. Try a channel at an island with little room to spare, where one bridge sets off
  several others.
text: >-
  So {@move}.
example:
  puzzle: {grid: [".2..3", "2..2.", "....3", ".2.3.", "3.2.2"]}
  note: >-
    The board has three groups after the first counts, and two of the three channels between them cross.
near_miss:
  puzzle: {grid: [".1..3", "2..2.", "....3", ".2.3.", "3.3.2"]}
  note: >-
    With a 1 at r1c2, counting closes r1c2-r4c2, and direct rules do the rest.
