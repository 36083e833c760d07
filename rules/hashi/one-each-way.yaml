version: 1
id: one-each-way
name: One each way
level: 1
cost: 3
matcher: count
when: {slack: 1, limited: 0, reachable: {min: 2}, max_bridges: 2}
description: >-
  A 3 with two neighbours, a 5 with three or a 7 with four is one short of double bridges all round. It cannot
  skip a neighbour, so each gets at least one bridge.
text: >-
  {island:the} can reach {reachable#} neighbours, and {reachable?||either alone|any two of them|any three of
  them} can take only {reachable?||two|four|six} bridges. So each gets at least one{placed?:|, including}
  {moves*{neighbour}}.
example:
  puzzle: {grid: ["2.5.3", ".....", "..2.2", ".....", "1...1"]}
  note: >-
    The 5 has three neighbours, and is one short of double bridges to all of them.
near_miss:
  puzzle: {grid: ["2.4.2", ".....", "..1.2", ".....", "1...2"]}
  note: >-
    A 4 with three neighbours is two short of double bridges all round, so its number alone promises none of
    them a bridge.
