version: 1
id: walling-option
name: Walling option
level: 3
cost: 44
matcher: options-wall
when: {ways: {max: 4}, size: {max: 80}}
description: >-
  A way to fill an island closes channels: its own unused ones, those that it crosses, and those of the
  neighbours that it completes. Strike out the ways that would leave a region with no way out, and keep what
  the others agree on.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
