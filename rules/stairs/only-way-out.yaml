version: 1
id: stairs-only-way-out
name: Only way out
puzzle: stairs
level: 1
cost: 2
matcher: count
description: The route leaves every position. If just one of its moves is left, that one is made.
text: >-
  {neighbours?|Up and down from position {island} land on the same step|Position {island} has only one way out
  left}, so {@stairs-move}.
