version: 1
id: stairs-stays-put
name: Stays put
puzzle: stairs
level: 1
cost: 1
matcher: early-loop
when: {size: 1}
description: >-
  A move that lands where it started visits nothing new, so it is never part of a route, unless the staircase
  has one step.
text: >-
  {channel*From the {from*{number}} at position {from}, going {up?down|up} {by} lands on position {from}
  again}. That gets nowhere, so it is ruled out.
