version: 1
id: six-beside-a-one
name: "6 beside a 1"
level: 1
cost: 4
matcher: count
when: {clue: 6, reachable: 4, ones: 1, slack: 1, max_bridges: 2}
description: >-
  A 6 can send only one bridge to a neighbouring 1. The other five go to its three other neighbours, so each
  of those gets at least one.
text: >-
  {island:the} can send only one bridge to the 1 beside it. The other five go to three neighbours, and two of
  those can take only four. So each gets at least one: {moves*{channel}}.
