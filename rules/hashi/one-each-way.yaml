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
  {island:the} can reach {reachable#} neighbours. {reachable?||Either one alone|Any two of them|Any three of
  them} can take only {reachable?||two|four|six} bridges, so each gets at least one{others?:
  {moves*{neighbour}}|. That is new for {moves*{neighbour}}}.
