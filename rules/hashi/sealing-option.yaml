version: 1
id: sealing-option
name: Sealing option
level: 3
cost: 34
matcher: options-seal
when: {ways: {max: 4}}
description: >-
  List the ways to fill one island, and strike out those that would complete a whole group and cut it off.
  Whatever the other ways agree on is certain.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
