version: 1
id: looping-option
name: Looping option
level: 3
cost: 34
matcher: options-seal
when: {ways: {max: 4}, looped: {min: 1}}
description: >-
  Where loops are forbidden, an island cannot join two neighbours that are in one group already. Strike out
  the ways to fill it that would, and keep what the others agree on.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
