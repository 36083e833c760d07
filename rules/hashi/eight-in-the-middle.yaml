version: 1
id: eight-in-the-middle
name: "8 in the middle"
level: 1
cost: 1
matcher: count
when: {clue: 8, slack: 0, max_bridges: 2}
description: >-
  An 8 needs a double bridge in all four directions. Look for 8s before anything else.
example:
  puzzle: {grid: ["..2..", ".....", "4.8.2", ".....", "3.3.."]}
  note: >-
    No island can have more than eight bridges, so an 8 leaves no choice.
near_miss:
  puzzle: {grid: ["..1..", ".....", "4.7.2", ".....", "3.3.."]}
  note: >-
    A 7 has one single bridge, and the 7 alone does not say where. Here it goes to the 1.
