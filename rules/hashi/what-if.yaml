version: 1
id: what-if
name: What if
level: 5
cost: 70
matcher: what-if
description: >-
  When no direct rule applies, suppose one thing about one channel and follow the rules from there. If that
  ends in a contradiction, the opposite is true. This is still logic, not guessing: nothing rests on the
  supposition afterwards.
text: >-
  So {@move}.
