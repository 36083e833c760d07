version: 1
id: only-way-out
name: Only way out
level: 2
cost: 15
matcher: way-out
description: >-
  All islands must end up joined. If just one open channel leads out of a group or region, it holds a bridge.
text: >-
  {channel} is the only channel left between {size?|{members}|{@region}} and {@the-rest}, so it gets at least
  one bridge.
