version: 1
id: stairs-what-if
name: What if
puzzle: stairs
level: 5
cost: 70
matcher: what-if
description: >-
  When no direct rule applies, suppose that one move is made, or that it is not, and follow the rules from
  there. If that ends in a contradiction, the opposite is true.
example:
  puzzle: {stairs: [1, 3, 2, 2, 4, 5, 4]}
  note: >-
    After three moves, no other position is down to one way in or one way out.
near_miss:
  puzzle: {stairs: [1, 2, 2, 2, 4, 5, 4]}
  note: >-
    With a 2 at position 1, direct rules find the whole route.
