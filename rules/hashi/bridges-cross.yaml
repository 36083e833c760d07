version: 1
id: bridges-cross
name: Crossed bridges
level: 1
cost: 0
matcher: crossing
when: {built: 1}
description: Two bridges that cross show that the position is impossible.
text: >-
  The bridges on {bridge} and {crossed} cross each other.
