version: 1
id: what-if
name: What if
level: 5
cost: 70
matcher: what-if
description: >-
  When no direct rule helps, suppose one thing about one channel, and follow the rules from there. If that
  leads to something impossible, the opposite must be true. This is logic and not guessing, because nothing
  rests on the supposition afterwards. Such chains often end in one of four shapes: an island that is boxed
  in, a group whose exits are crossed, a bottleneck that two groups both need, or a pocket that needs an odd
  number. Start at an island with little room to spare, where one bridge sets off several others.
example:
  puzzle: {grid: ["2.4..4", "......", "2..1.3", "..3.1.", "......", "3.4..1"]}
  note: >-
    The 1 at r3c4 can go left or right. Going left would cross one way out for the top row, and use up the
    others.
near_miss:
  puzzle: {grid: ["3.5..4", "......", "2..1.3", "..3.1.", "......", "3.4..1"]}
  note: >-
    With a 3 at r1c1 and a 5 at r1c3, counting settles it all.
