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
text: >-
  So {@stairs-move}.
