version: 1
id: stairs-only-way-in
name: Only way in
puzzle: stairs
level: 1
cost: 3
matcher: count
when: {way_in: 1}
description: >-
  The route enters every position. If just one move that lands on it is left, that one is made.
text: >-
  Only one move {neighbours?|lands|is left that lands} on position {island}, so {@stairs-move}.
