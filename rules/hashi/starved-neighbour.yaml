version: 1
id: starved-neighbour
name: Starved diagonal
level: 3
cost: 38
matcher: options-starve
when: {ways: {max: 4}}
description: >-
  Two islands on a diagonal share two neighbours. A way to fill one that uses up too much of those neighbours
  starves the other. Strike it out, and keep what the other ways agree on.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
