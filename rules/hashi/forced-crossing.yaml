version: 1
id: forced-crossing
name: Forced crossing
level: 3
cost: 46
matcher: options-clash
when: {ways: {max: 3}, size: {max: 80}}
in_chains: false
description: >-
  Of two channels that cross, at most one is used. A way to fill an island fails if it takes so much room from
  two others that one needs the first channel and one the second. Strike it out, and keep what the other ways
  agree on.
text: >-
  {@options}
short: >-
  {island:the} has {ways#} {ways?|way|ways} to {@otherwise}, and {ways?|it fails|each fails}:
  {cases*{tries?|one|{tries#}} would {@brief-flaw}}. So {@move}.
