version: 1
id: blocked-channel
name: Blocked channel
level: 3
cost: 40
matcher: options-starve
when: {ways: {max: 4}, blocked: {min: 1}}
description: >-
  An island's bridges may cross channels that another island needs. Strike out the ways to fill it that leave
  the other short, and keep what the rest agree on.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
